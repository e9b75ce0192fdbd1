import { isNothing, wholeNumber } from './figures'
import { interpret } from './interpret'
import type { Field, Fields } from './labels'
import { quoted, type Reading } from './reading'
import { plainCharacters } from './text/clean'

const LONGEST = 4000
const FIGURES = new Set<Field>(['hitDice', 'hp', 'ac', 'will', 'challengeRating', 'turnResistance'])
const DATE =
  /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}|^\d{1,2}[-./ ]{1,2}(?:jan|feb|mar|apr|jun|aug)|^(?:jan|feb|mar|apr|jun|aug)[a-z]*[-./ ]\d/i
const YES = /^(?:y|yes|true|x|1|✓|✔|immune|ja|oui|wahr|vrai)$/i
const NO = /^(?:n|false|0|nein|non|falsch|faux)$/i
const LISTS = ['qualities', 'specialAttacks', 'immunities', 'resistances'] as const

/**
 * The turning columns and the qualities as a block would word them, so that one reader weighs them all.
 * Notes are loose talk, and count only where those columns are empty.
 */
function turningText(fields: Fields): string {
  const resistance = (fields.turnResistance ?? []).map((cell) => {
    if (/^immune$/i.test(cell)) return 'Immune to turning'
    return `Turn resistance: ${/^[+-]?[\d.,]+$/.test(cell) ? (wholeNumber(cell) ?? cell) : cell}`
  })
  const immunity = (fields.turnImmune ?? []).map((cell) => `Turn immunity: ${YES.test(cell) ? 'yes' : 'no'}`)
  const lists = LISTS.flatMap((field) =>
    (fields[field] ?? []).map((cell) => (field === 'immunities' ? `Immune: ${cell}` : cell)),
  )
  const columns = [...resistance, ...immunity]
  return [...columns, ...lists, ...(columns.length > 0 ? [] : (fields.notes ?? []))].join(';\n')
}

/** A sheet's row or a JSON object. Nobody is asked about one, so it is either read in full or gives its fault. */
export function readRecord(cells: readonly (readonly [Field, string])[]): Reading | string {
  const fields: Fields = {}
  for (const [field, cell] of cells) {
    const value = plainCharacters(cell.slice(0, LONGEST)).replace(/\s+/g, ' ').trim()
    if (isNothing(value)) continue
    if (FIGURES.has(field) && DATE.test(value))
      return `${quoted(value)} is a date: the spreadsheet has changed a fraction. Write it as a decimal, such as 0.5.`
    if (field === 'turnImmune' && !YES.test(value) && !NO.test(value))
      return `Immunity to turning must be yes or no, not ${quoted(value)}.`
    ;(fields[field] ??= []).push(value)
  }
  const verbatim = (wanted: Field): string =>
    cells.find(([field, cell]) => field === wanted && cell.trim())?.[1].trim() ?? ''
  const name = verbatim('name').replace(/\s+/g, ' ') || null
  const { draft, doubts } = interpret(fields, turningText(fields), { name, notes: verbatim('notes') })
  const faults = doubts.filter(({ kept }) => !kept).map(({ message }) => message)
  return faults.length > 0 ? faults.join(' ') : { draft, doubts, count: 1 }
}
