import { ANY_SIZE, ANY_TYPE } from '../creature-type'
import { ANY_LABEL, fieldOf, hasShape, type Field } from '../labels'

/** A label in a text. Its value starts where it ends. */
export interface Mark {
  field: Field
  start: number
  end: number
  /** It has a colon or opens its line, so it is hardly a figure in a passing remark. */
  firm: boolean
  /** A size and type, which need no label. */
  bare?: true
}

const ALIGNMENT =
  '(?:(?:always|usually|often) )?(?:[LNC][GNE]|N|(?:lawful|chaotic|neutral)(?: (?:good|evil|neutral))?)'
const SUBTYPES = '(?:\\s?[([][^()[\\]]{0,120}[)\\]])?'
const SIZED = `${ANY_SIZE}\\s?(?:${ANY_TYPE})`
const UNSIZED = '(?<=^|\\n|[•;] )undead(?: construct)?(?= ?\\(|\\n|[,;] (?:HD|CR|hp))'
const CLAUSE_END = `(?= ?(?:[\\n;,.]|$)|\\s?(?:${ANY_LABEL})(?![a-z]))`
const TYPE_LINE = `(?:${ALIGNMENT},? )?((?:${SIZED}|${UNSIZED})${SUBTYPES})${CLAUSE_END}`
const CANDIDATE = new RegExp(
  `(?<![\\p{L}'])(?:${TYPE_LINE}|(${ANY_LABEL})(?![\\p{L}'])(\\.?[ ]?[:=])?)`,
  'giu',
)
/** A paragraph on one ability, or on tactics: its figures are not the creature's own. */
const PARAGRAPH =
  /^(?:• )?(?:[^\n:;(]{2,50}\((?:Ex|Su|Sp|Ps)\)(?!,|;|$)|(?:Base Statistics|Before Combat|During Combat|Power-Up Suite|Tactics|Morale)\b)[^\n]{0,3000}/gm
const LABELLED =
  /^(?:• )?(?:Special (?:Attacks|Qualities|Actions)|S[AQ]|Aura|Senses|Defensive Abilities|Atk Options) (?!\()/
const OPENS_WITH_FIGURES = /(?:CR|HD|hp|AC):? ?\d/y
/** Labels that are also everyday words of a stat block, so count only at the start of a clause. */
const COMMON = new Set<Field>([
  'attack',
  'melee',
  'ranged',
  'qualities',
  'immunities',
  'resistances',
  'senses',
  'weaknesses',
  'unused',
])
/** Labels that a DM's own notes may have in lower case. */
const FIGURES = new Set<Field>([
  'hitDice',
  'hp',
  'ac',
  'challengeRating',
  'fort',
  'ref',
  'will',
  'initiative',
])

/** Flags each character that stands in brackets or in a paragraph of prose. */
function asidesOf(text: string): Uint8Array {
  const aside = new Uint8Array(text.length)
  let open: number[] = []
  for (const { 0: found, index } of text.matchAll(/[()]|\n(?=[A-Z][^\n:]{0,25}:|\n)/g)) {
    if (found === '(') open.push(index)
    else if (found === '\n') open = []
    else {
      const start = open.pop()
      if (start === undefined || index - start > 2000) continue
      OPENS_WITH_FIGURES.lastIndex = start + 1
      if (!OPENS_WITH_FIGURES.test(text)) aside.fill(1, start, index)
    }
  }
  for (const { 0: found, index } of text.matchAll(PARAGRAPH))
    if (!LABELLED.test(found)) aside.fill(1, index, index + found.length)
  return aside
}

/** Whether words that are spelt like a label are one, by where they stand and what follows them. */
function isLabel(text: string, { field, start, end }: Mark, colon: boolean, previous?: Mark): boolean {
  const label = text.slice(start, end)
  const before = text.slice(Math.max(0, start - 24), start)
  const opensLine = /(?:^|\n)(?:• )?$/.test(before)
  const opensClause = opensLine || /[;.:)(]\s?$/.test(before)
  const afterComma = before.endsWith(', ')
  const afterLabel = previous !== undefined && start - previous.end <= 1
  const capital = /^[A-Z]/.test(label)
  // The second word of "Power Attack" or "Iron Will".
  const inATitle = !afterLabel && /\b[A-Z][a-z]+ $/.test(before)

  // YAML names each ability as it does the creature.
  if (field === 'name' && /^.*\ndesc/.test(text.slice(end, end + 120))) return false
  if (colon)
    return (
      opensClause || afterComma || (capital && !(inATitle && /^(?:attack|damage|name|type)\b/i.test(label)))
    )
  if (opensLine && text[end] === '\n' && (capital || field === 'hp')) return true
  if (!hasShape(field, text, /\s/.test(text[end] ?? '') ? end + 1 : end)) return false
  if (!opensLine && previous?.field === 'qualities' && /^(?:DR|SR|damage red|spell res)/i.test(label))
    return false
  if (/\b(?:an?|the|my|of|with|to|has|have|its|at)\s$/.test(before) && !opensClause) return false
  if (/^(?:hp|[A-Z]{2,3})$/.test(label))
    return !/\(\d+ ?$/.test(before) && !(/\d ?$/.test(before) && /^ ?\(/.test(text.slice(end, end + 2)))
  if (!capital) return FIGURES.has(field) && (opensLine || /[;,:] $/.test(before))
  if (COMMON.has(field) && (afterComma || (afterLabel && !opensLine))) return false
  return opensClause || !inATitle
}

/** A size and type, as in "NE Medium undead (incorporeal)", unless a sentence is speaking of some other creature. */
function typeMarks(text: string, start: number, typeStart: number): Mark[] {
  const before = text.slice(Math.max(0, start - 8), start)
  if (/\b(?:an?|one|any|or|of|to|the|as|into|by|is)\s$/i.test(before)) return []
  if (!/[A-Z]/.test(text.charAt(start)) && !/(?:^|\n|[;,:] )$/.test(before)) return []
  const type: Mark = { field: 'type', start: typeStart, end: typeStart, firm: false, bare: true }
  return typeStart > start ? [{ field: 'alignment', start, end: start, firm: false }, type] : [type]
}

/** Every label of a text, in order. */
export function marksOf(text: string): Mark[] {
  const aside = asidesOf(text)
  const marks: Mark[] = []
  for (const { 0: found, 1: type, 2: label = '', 3: colon, index: start } of text.matchAll(CANDIDATE)) {
    if (aside[start]) continue
    const end = start + found.length
    const previous = marks.at(-1)
    const field = fieldOf(label)
    if (type && previous && /^(?:type|size)$/.test(previous.field) && start - previous.end < 3)
      previous.field = 'type'
    else if (type) marks.push(...typeMarks(text, start, end - type.length))
    else if (field) {
      const firm = Boolean(colon) || /(?:^|[^a-z,]\n)$/.test(text.slice(Math.max(0, start - 2), start))
      const mark = { field, start, end, firm }
      if (isLabel(text, mark, Boolean(colon), previous)) marks.push(mark)
    }
  }
  return marks
}
