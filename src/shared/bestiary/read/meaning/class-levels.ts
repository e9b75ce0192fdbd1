/** The core classes, and the abbreviations that modules and PCGen use. */
const CLASSES = {
  adept: 'adp',
  aristocrat: 'ari',
  assassin: 'asn',
  barbarian: 'bbn',
  bard: 'brd',
  blackguard: 'blk',
  cleric: 'clr',
  commoner: 'com',
  druid: 'drd',
  expert: 'exp',
  fighter: 'ftr',
  monk: 'mnk',
  necromancer: 'nec',
  oracle: 'ora',
  paladin: 'pal',
  ranger: 'rgr',
  rogue: 'rog',
  sorcerer: 'sor',
  warrior: 'war',
  witch: 'wit',
  wizard: 'wiz',
}

export const ANY_CLASS = Object.entries(CLASSES).flat().join('|')

const LEVEL_FIRST = `(\\d{1,3})(?:st|nd|rd|th)[- ]level (?:[\\w-]+ )??(${ANY_CLASS})\\b`
/** "cleric of the Pale Lady 11", "cleric (undead lord) 5", "Clr5". */
const LEVEL_LAST = `(?<!ex-)\\b(${ANY_CLASS})(?: \\([^()]{1,40}\\))?(?: of (?:(?! CR)[^\\d\\n;/(]){1,30}?)? ?(\\d{1,2})(?![\\w+])`
const LEVELS = new RegExp(`${LEVEL_FIRST}|${LEVEL_LAST}`, 'gi')

/** The levels that some words name, by class. */
export function classLevelsIn(words: string): Map<string, number> {
  const levels = new Map<string, number>()
  if (!/\d/.test(words) || words.search(LEVELS) < 0) return levels
  for (const [, before, first, last, after] of words.matchAll(LEVELS)) {
    const written = (first ?? last ?? '').toLowerCase()
    const [name = written] = Object.entries(CLASSES).find(([, short]) => short === written) ?? []
    if (!levels.has(name)) levels.set(name, Number(before ?? after))
  }
  return levels
}
