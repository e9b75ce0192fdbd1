/** One line with single spaces, and with the books' minus and times signs as a keyboard has them. */
export function plainText(text: string): string {
  return text
    .replace(/[−–—‑]/g, '-')
    .replaceAll('×', 'x')
    .replace(/\s+/g, ' ')
    .trim()
}

/** The text with all that stands in brackets blanked out, so that a place in one is a place in the other. */
export function masked(text: string): string {
  let depth = 0
  return text.replace(/[()]|[^()]+/g, (run) => {
    if (run === '(') return depth++ === 0 ? run : '_'
    if (run === ')') return depth === 0 ? ' ' : --depth === 0 ? run : '_'
    return depth > 0 ? '_'.repeat(run.length) : run
  })
}

/** Splits at a global pattern, except inside brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const pieces: string[] = []
  let start = 0
  for (const { 0: found, index } of masked(text).matchAll(separator)) {
    pieces.push(text.slice(start, index))
    start = index + found.length
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter(Boolean)
}

/** What each outermost pair of brackets holds. One that is never closed runs to the end. */
export function bracketed(text: string): string[] {
  return [...masked(text).matchAll(/\((_*)/g)].map(({ 0: found, index }) =>
    text.slice(index + 1, index + found.length).trim(),
  )
}
