/** As a target, it stands for whatever is neither undead nor a construct. */
export const LIVING = 'living'

export function isOfKinds(kinds: readonly string[], targets: readonly string[]): boolean {
  const alive = (): boolean => !kinds.includes('undead') && !kinds.includes('construct')
  return targets.some((target) => kinds.includes(target) || (target === LIVING && alive()))
}

// prettier-ignore
/** The kinds that a faith is likely to hold unholy: the creature types, and the commoner subtypes and families. */
export const KNOWN_KINDS: readonly string[] = [
  'undead', 'demon', 'devil', 'cleric', 'lycanthrope', 'shapechanger', 'incorporeal', 'extraplanar',
  'evil', 'good', 'chaotic', 'lawful', 'angel', 'archon', 'air', 'earth', 'fire', 'water', 'cold',
  'aberration', 'animal', 'construct', 'dragon', 'elemental', 'fey', 'giant', 'humanoid', 'magical beast',
  'monstrous humanoid', 'ooze', 'outsider', 'plant', 'vermin', LIVING,
]

const PLURALS: [ending: RegExp, singular: string][] = [
  [/s$/, ''],
  [/es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/men$/, 'man'],
]

/** "Demons and the undead" is demon and undead. A word that is no known kind, even as a plural, stays as it is. */
export function kindsNamed(words: readonly string[], known: readonly string[] = KNOWN_KINDS): string[] {
  const kinds = words
    .map((word) => word.toLowerCase().replace(/\s+/g, ' ').trim())
    .flatMap((word) => (known.includes(word) ? word : word.split(/(?:^| )(?:and|or|&) /)))
    .filter(Boolean)
    .map((word) => {
      const bare = word.replace(/^(the|all) |\.$/g, '')
      const readings = [word, bare, ...PLURALS.map(([ending, singular]) => bare.replace(ending, singular))]
      return readings.find((reading) => known.includes(reading)) ?? word
    })
  return [...new Set(kinds)]
}
