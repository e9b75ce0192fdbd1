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

const ALIGNMENT = '(?:(?:always|usually|often) )?(?:[LNC][GNE]|N|(?:lawful|chaotic|neutral)(?: (?:good|evil|neutral))?)'
const TYPE_LINE = `(?:(${ALIGNMENT}),? )?((?:${ANY_SIZE}\\s?(?:${ANY_TYPE})|(?<=^|\\n|• )undead(?: construct)?(?= ?\\(|\\n))(?:\\s?[([][^()[\\]]{0,120}[)\\]])?)(?=[ ]?(?:[\\n;,.]|$)|\\s?(?:${ANY_LABEL})(?![a-z]))`
const CANDIDATE = new RegExp(`(?<![\\p{L}'])(?:${TYPE_LINE}|(${ANY_LABEL})(?![\\p{L}'])(\\.?[ ]?[:=])?)`, 'giu')
/** A paragraph on one ability, or on tactics: its figures are not the creature's own. */
const PARAGRAPH =
  /^(?:• )?(?:[^\n:;(]{2,50}\((?:Ex|Su|Sp|Ps)\)(?!,|;|$)|(?:Base Statistics|Before Combat|During Combat|Power-Up Suite|Tactics|Morale)\b)[^\n]{0,3000}/gm
const LABELLED = /^(?:• )?(?:Special (?:Attacks|Qualities|Actions)|S[AQ]|Aura|Senses|Defensive Abilities|Atk Options) (?!\()/
const OPENS_WITH_FIGURES = /(?:CR|HD|hp|AC):? ?\d/y
/** Labels that are also everyday words of a stat block, so count only at the start of a clause. */
const COMMON = new Set<Field>(['attack', 'melee', 'ranged', 'qualities', 'immunities', 'resistances', 'senses', 'weaknesses'])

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

function counts(field: Field, label: string, colon: boolean, text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 24), start)
  const opensLine = /(?:^|\n)(?:• )?$/.test(before)
  const opensClause = opensLine || /[;.:)(]\s?$/.test(before)
  const capital = /^[A-Z]/.test(label)
  const inATitle = /\b[A-Z][a-z]+ $/.test(before)
  if (colon) return opensClause || /, $/.test(before) || (capital && !(inATitle && /^(?:attack|damage|name|type)$/i.test(label)))
  if (opensLine && text[end] === '\n' && (capital || field === 'hp')) return true
  if (!hasShape(field, text, end + (/\s/.test(text[end] ?? '') ? 1 : 0))) return false
  if (/^(?:hp|HP)$/.test(label)) return !/\d ?$/.test(before) || !/^ ?\(/.test(text.slice(end, end + 2))
  if (/^[A-Z]{2,3}$/.test(label)) return !/\b(?:an?|the|my|of|with|to|has|its|at) $|\d ?$(?<=\(\d+ ?)/i.test(before)
  if (!capital) return /^(?:hitDice|hp|ac|challengeRating|fort|ref|will|initiative)$/.test(field) && /(?:^|\n|[;,:] )$/.test(before)
  if (opensClause) return true
  return !inATitle && !((COMMON.has(field) || field === 'unused') && /, $/.test(before))
}

/** Every label of a text, known by its spelling, its place, and the shape of what follows it. */
export function marksOf(text: string): Mark[] {
  const aside = asidesOf(text)
  const marks: Mark[] = []
  for (const { 0: found, 1: alignment, 2: type, 3: label = '', 4: colon, index: start } of text.matchAll(CANDIDATE)) {
    if (aside[start]) continue
    const end = start + found.length
    const before = text.slice(Math.max(0, start - 8), start)
    if (type) {
      const last = marks.at(-1)
      const labelled = last && /^(?:type|size)$/.test(last.field) && start - last.end < 3
      if (labelled) last.field = 'type'
      if (labelled || /\b(?:an?|one|any|or|of|to|the|as|into|by|is)\s$/i.test(before)) continue
      if (!/^[A-Z]/.test(found) && !/(?:^|\n|[;,:] )$/.test(before)) continue
      const typeStart = end - type.length
      if (alignment) marks.push({ field: 'alignment', start, end: start, firm: false })
      marks.push({ field: 'type', start: typeStart, end: typeStart, firm: false, bare: true })
      continue
    }
    const field = fieldOf(label)
    if (field && counts(field, label, Boolean(colon), text, start, end))
      marks.push({ field, start, end, firm: Boolean(colon) || /(?:^|\n)$/.test(before) })
  }
  return marks
}
