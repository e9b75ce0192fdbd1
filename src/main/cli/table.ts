/** A file's text must not reach the terminal as control codes. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

/** Lines of aligned columns. The first row is the header. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0)
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? []
  return rows.map((row) =>
    row
      .map((cell, column) => printable(cell).padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}
