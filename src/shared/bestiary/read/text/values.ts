import type { Fields } from '../labels'
import type { Mark } from './scan'

const LONGEST = 4000
const MOST_REPEATS = 8
const HANGS = /(?:[,+/&]|\b(?:and|or|plus|to|of|with))$|\([^)]{0,200}$/
const CARRIES_ON = /^(?:• |[\d+(-]|[a-z](?![\w ]{0,30}:))/
/** A figure in a passing remark never contradicts these. Hit Dice matter too much to overlook any. */
const SINGLE = new Set(['hp', 'ac', 'will', 'challengeRating'])

/** A value ends at the next label, or sooner with its line, unless it plainly runs on below. */
export function valueOf(text: string, mark: Mark, limit: number): string {
  const [first = '', ...below] = text.slice(mark.end, Math.min(limit, mark.end + LONGEST)).split('\n')
  let value = first.trim()
  for (const line of below) {
    if (!value) value = /^[^:]{1,30}:/.test(line) ? ' ' : line.replace(/^• /, '')
    else if (!line || value === ' ' || mark.field === 'name') break
    else if (line.startsWith('• ')) value += `, ${line.slice(2)}`
    else if (HANGS.test(value.slice(-200)) || CARRIES_ON.test(line)) value += ` ${line}`
    else break
  }
  return value
    .trim()
    .replace(/^(["'])(.*)\1,?$/, '$2')
    .replace(/^\[(.*)\]$/, '$1')
    .replace(/(?:[ ,;(•]|(?<!ft|\bin|\blb)\.){1,6}$/, '')
    .replace(/^([^(]*)\)$/, '$1')
}

export function fieldsOf(text: string, marks: readonly Mark[], end: number): Fields {
  const fields: Fields = {}
  marks.forEach((mark, place) => {
    const values = (fields[mark.field] ??= [])
    const given = values.length > 0 || (mark.field === 'hp' && /\d ?hp/.test(fields.hitDice?.[0] ?? ''))
    if (values.length >= MOST_REPEATS || (given && SINGLE.has(mark.field) && !mark.firm)) return
    const value = valueOf(text, mark, marks[place + 1]?.start ?? end)
    if (value) values.push(value)
  })
  return fields
}
