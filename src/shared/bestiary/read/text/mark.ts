import type { Field } from '../labels'

/** A label in a text. Its value starts where it ends. */
export interface Mark {
  field: Field
  start: number
  end: number
  /** Where its value ends, if the label does not leave that to the next one. */
  until?: number
  /** It has a colon or opens its line, so it is hardly a figure in a passing remark. */
  firm: boolean
  /** A size and type, which need no label. */
  bare?: true
}

/** Where the words that are known to be a mark's own end. */
export function extentOf(mark: Mark | undefined): number {
  return mark?.until ?? mark?.end ?? 0
}
