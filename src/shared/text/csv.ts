import Papa from 'papaparse'

export type CsvCell = string | number | boolean | null

/** Text that a spreadsheet would run. Apostrophes before it count too, so that the guard can be taken off exactly. */
const FORMULA = /^'*[=+\-@\t\r]/

/** A sheet in which text stays text and numbers stay numbers. Excel needs the byte order mark for accents. */
export function toCsv(rows: readonly (readonly CsvCell[])[]): string {
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse([...rows], { escapeFormulae: FORMULA })}\r\n`
}

/** A cell's text without the apostrophe that `toCsv` guards a formula with. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell
}
