import type { Field } from '../labels'
import { marksOf, type Mark } from './scan'
import { titleBefore, type Title } from './title'
import { valueOf } from './values'

/** The stretch of a text that is about one creature. */
export interface Block {
  marks: Mark[]
  title: Title | null
  start: number
  end: number
}

const BODY = new Set<Field>(['hitDice', 'hp', 'ac', 'will'])
/** What a stat block gives once. To meet one again is the sign of another creature. */
const ONCE = new Set<Field>([...BODY, 'name', 'type', 'challengeRating', 'initiative'])
const LOOK_AHEAD = 80
const LOOK_BACK = 12

function hasLife(fields: Set<Field>): boolean {
  return fields.has('hitDice') || fields.has('hp')
}

function hasBody(fields: Set<Field>): boolean {
  return [...BODY].some((field) => fields.has(field))
}

function opens(mark: Mark): boolean {
  return mark.field === 'name' || mark.bare === true
}

/** The fields that a block starting at a mark would have, up to where a further one would start. */
function fieldsFrom(marks: readonly Mark[], place: number, text: string): Set<Field> {
  const fields = new Set<Field>()
  for (const mark of marks.slice(place, place + LOOK_AHEAD)) {
    if (!ONCE.has(mark.field)) continue
    const labelledType = mark.field === 'type' && /^size/i.test(text.slice(mark.start, mark.end))
    if (fields.has(mark.field) || ((opens(mark) || labelledType) && hasBody(fields))) break
    fields.add(mark.field)
  }
  return fields
}

function startsAnother(
  text: string,
  marks: readonly Mark[],
  place: number,
  held: Map<Field, number>,
): boolean {
  const mark = marks[place] as Mark
  const fields = new Set(held.keys())
  const earlier = held.get(mark.field)
  const value = (at: number): string => valueOf(text, marks[at] as Mark, marks[at + 1]?.start ?? text.length)
  // A page's heading may repeat a name or a CR before the block proper.
  if (!hasBody(fields)) return earlier !== undefined && value(earlier) !== value(place)

  const titleStart = titleBefore(text, mark.start, marks[place - 1]?.end ?? 0)?.start
  const titled = mark.field === 'name' || titleStart !== undefined
  if (earlier === undefined && !titled && !opens(mark)) return false
  const ahead = fieldsFrom(marks, place, text)
  const shared = [...ahead].filter((field) => fields.has(field))
  const livesTwice = hasLife(ahead) && hasLife(fields)
  if (titled && livesTwice && (earlier !== undefined || shared.some((field) => BODY.has(field)))) return true
  return shared.length >= (hasLife(ahead) || titled ? 2 : 3) && hasBody(ahead)
}

function isStatBlock({ marks, title }: Block, text: string): boolean {
  const fields = new Set(marks.map(({ field }) => field).filter((field) => ONCE.has(field)))
  const figures = marks.filter(
    ({ field, end }) => BODY.has(field) && /^\s{0,3}["(]?[+-]?\.?\d/.test(text.slice(end, end + 8)),
  )
  if (figures.length === 0) return false
  const hitDice = figures.find(({ field }) => field === 'hitDice')
  return fields.size >= (hasLife(fields) ? 2 : 3) || Boolean(hitDice && (title || hitDice.firm))
}

/** Cuts a text where one creature's block ends and the next begins. */
export function blocksOf(text: string): Block[] {
  const marks = marksOf(text)
  const starts: number[] = []
  let held = new Map<Field, number>()
  marks.forEach(({ field }, place) => {
    if (!ONCE.has(field)) return
    if (starts.length === 0 || startsAnother(text, marks, place, held)) {
      starts.push(withItsOpening(text, marks, place))
      held = new Map()
    }
    if (!held.has(field)) held.set(field, place)
  })

  const blocks = starts.map((first, place): Block => {
    const own = marks.slice(first, starts[place + 1])
    const at = own[0]?.start ?? 0
    const named = own.find(({ field }) => ONCE.has(field))?.field === 'name'
    const title = named ? null : titleBefore(text, at, marks[first - 1]?.end ?? 0)
    return { marks: own, title, start: title?.start ?? at, end: text.length }
  })
  return blocks
    .map((block, place) => ({ ...block, end: blocks[place + 1]?.start ?? text.length }))
    .filter((block) => isStatBlock(block, text))
}

/** Steps back over the labels between a name and the first sure sign of its block: "XP 800", "NE", a speed. */
function withItsOpening(text: string, marks: readonly Mark[], place: number): number {
  let untitled = place
  for (let first = place; first > place - LOOK_BACK; first--) {
    const above = marks[first - 1]
    const at = marks[first]?.start ?? 0
    if (marks[place]?.field === 'name' || !above || titleBefore(text, at, above.end)) return first
    if (ONCE.has(above.field) || text.slice(above.end, at).includes('\n\n')) break
    const opening = /^(?:alignment|size|subtypes)$/.test(above.field) || text.startsWith('XP', above.start)
    if (opening && untitled === first) untitled--
  }
  return untitled
}
