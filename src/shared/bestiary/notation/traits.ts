import { MOST_TRAITS, Save, Trait, type Monster } from '../../model/monster'
import { readDefences } from './read-defences'
import { bracketed, masked, plainText, splitOutsideBrackets } from './scan'

/** Not the comma of "1,000 ft." */
const SEPARATOR = /;|,(?!\d{3}\b)/g
const SAVE = '(fort|ref|will)(?:itude|lex)?\\b(?: save)?'
const SAVE_AND_DC = new RegExp(`\\b(?:${SAVE},? )?DC ?(\\d{1,3})\\b(?: ${SAVE})?|^${SAVE}(?=;|$)`, 'i')
const OPENS_A_LIST = /^(?:immun|resist|vulnerab)/i
const ABOUT_TURNING = /^(?:(?:\+ ?\d+ )?turn resistance(?: \+? ?\d+)?|immun(?:e|ity) to turning)\.?$/i

/** Reads "Ghoul fever, paralysis (Fort DC 12; 1d4+1 rounds)". */
export function parseTraits(line: string): Trait[] {
  return joinLists(splitOutsideBrackets(plainText(line), SEPARATOR).slice(0, MOST_TRAITS)).flatMap(
    (text) => parseTrait(text) ?? [],
  )
}

/** "Immunity to acid, cold, and fire" is one trait. */
function joinLists(pieces: string[]): string[] {
  const traits: string[] = []
  for (const piece of pieces) {
    const opening = /^and /i.test(piece) ? traits.findLastIndex((trait) => OPENS_A_LIST.test(trait)) : -1
    traits.push(opening < 0 ? piece : [...traits.splice(opening), piece].join(', '))
  }
  return traits
}

function parseTrait(text: string): Trait | null {
  if (/^(?:-*|none)\.?$/i.test(text)) return null
  const asideStart = masked(text).search(/(?<=.)\(_*\)?\.?$| DC ?\d+$/)
  const name = asideStart < 0 ? text : text.slice(0, asideStart)
  const rest = text.slice(name.length)
  const aside = bracketed(rest)[0] ?? rest
  const [found = '', before, dc, after, alone] = SAVE_AND_DC.exec(aside) ?? []
  const trait = Trait.safeParse({
    name,
    save: Save.safeParse((before ?? after ?? alone)?.toLowerCase()).data,
    dc: dc && Number(dc),
    note: aside
      .replace(found, '')
      .replace(/^ ?[,;]|[,;] ?$|[,;] ?(?=[,;])/g, '')
      .trim(),
  })
  return trait.data ?? null
}

/** A line of qualities, less those that a monster holds as fields: its defences and what concerns turning. */
export function parseQualities(line: string): Pick<Monster, 'qualities' | 'defences'> {
  return readDefences(parseTraits(line).filter(({ name }) => !ABOUT_TURNING.test(name)))
}
