import Papa from 'papaparse'
import { Refusal } from '../../refusal'
import { unguarded } from '../../text/csv'
import { fieldOf, type Field } from './labels'
import { quoted, type Harvest } from './reading'
import { readRecord } from './record'

const DELIMITERS = [',', ';', '\t', '|']
/** How far down a header may stand, below titles and notes. */
const HEAD = { rows: 50, characters: 100_000 }

interface Header {
  delimiter: string
  /** Its place among the rows. */
  place: number
  cells: string[]
  fields: (Field | null)[]
}

/** The row that names the most columns, under whichever delimiter. A row with figures in it is no header. */
function likeliestHeader(text: string): Header | null {
  const head = text.slice(0, HEAD.characters)
  const known = ({ fields }: Header): number => new Set(fields.filter(Boolean)).size
  const headers = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(head, { delimiter, newline: '\n', preview: HEAD.rows }).data.map((cells, place) => ({
      delimiter,
      place,
      cells,
      fields: cells.map(fieldOf),
    })),
  ).filter(
    (header) => known(header) > 0 && !header.cells.some((cell) => /^\s*[+-]?\d+(?:d\d|\s*$)/.test(cell)),
  )
  return (
    headers.sort((a, b) => Number(isComplete(b)) - Number(isComplete(a)) || known(b) - known(a))[0] ?? null
  )
}

function isComplete({ fields }: Header): boolean {
  return fields.includes('name') && (fields.includes('hitDice') || fields.includes('hitPointDice'))
}

export function looksLikeSheet(text: string): boolean {
  const header = likeliestHeader(text)
  return header !== null && isComplete(header)
}

function headerOf(text: string): Header {
  const header = likeliestHeader(text)
  if (!header)
    throw new Refusal(
      'This sheet has no header. Add a row that names its columns, with at least Name and Hit Dice.',
    )
  if (isComplete(header)) return header
  const missing = header.fields.includes('name') ? 'Hit Dice (or HD)' : 'Name'
  throw new Refusal(
    `This sheet has no column headed ${missing}. Its header is ${quoted(header.cells.join(', '))}.`,
  )
}

/** A list with a monster on each row, as any spreadsheet saves or copies it. Lines must end in "\n". */
export function readSheet(text: string): Harvest {
  const header = headerOf(text)
  const fields = header.fields.includes('hitDice')
    ? header.fields
    : header.fields.map((field) => (field === 'hitPointDice' ? 'hitDice' : field))
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: header.delimiter, newline: '\n' })
  const misquoted = new Set(errors.map(({ row }) => row))
  const unused = header.cells.filter((cell, at) => cell.trim() && (fields[at] ?? 'unused') === 'unused')
  const harvest: Harvest = {
    form: 'sheet',
    readings: [],
    badRows: [],
    unusedColumns: unused.map((cell) => cell.trim()),
  }
  const width = header.cells.findLastIndex((cell) => cell.trim()) + 1

  const readRow = (cells: string[], place: number): ReturnType<typeof readRecord> => {
    if (misquoted.has(place))
      return 'A quotation mark is not closed, so the lines that it runs over were not read.'
    if (cells.length > header.cells.length && cells.slice(width).some((cell) => cell.trim()))
      return `It has more cells than the header. Put quotation marks around text with ${quoted(header.delimiter)} in it.`
    return readRecord(
      cells.flatMap((cell, at) => (fields[at] ? [[fields[at], unguarded(cell)] as const] : [])),
    )
  }

  let nextLine = 1
  data.forEach((cells, place) => {
    const line = nextLine
    const joined = cells.join('')
    nextLine += joined.split('\n').length
    const repeatsHeader = cells.every((cell, at) => cell === header.cells[at])
    if (place <= header.place || repeatsHeader || /^[\s:-]*$/.test(joined)) return
    const read = readRow(cells, place)
    const name = cells[fields.indexOf('name')]?.trim()
    if (typeof read !== 'string') harvest.readings.push(read)
    else harvest.badRows.push({ place: `Line ${line}${name ? `, ${quoted(name)}` : ''}`, cause: read })
  })
  return harvest
}
