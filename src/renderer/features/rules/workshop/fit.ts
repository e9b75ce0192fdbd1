const ruler = document.createElement('canvas').getContext('2d')!
const { fontSize, fontFamily } = getComputedStyle(document.body)
ruler.font = `${fontSize} ${fontFamily}`

/** The CSS width of a field that holds this text and little more, so that a sentence reads as one. */
export function fitting(text: string, spare: string): string {
  return `calc(${Math.ceil(ruler.measureText(text).width)}px + ${spare})`
}
