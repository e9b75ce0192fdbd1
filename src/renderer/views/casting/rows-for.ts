/** How tall a field must be to show a list whole, with a row to spare, if a row holds so many characters. */
export function rowsFor(text: string, width: number): number {
  return text.split('\n').reduce((rows, line) => rows + Math.max(1, Math.ceil(line.length / width)), 1)
}
