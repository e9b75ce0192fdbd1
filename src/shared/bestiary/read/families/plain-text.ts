import type { Source } from '../family'
import { refuseLongText } from '../limits'
import { harvestOf, type Harvest } from '../reading'
import { readText } from '../text/read-text'

/** Stat blocks in any layout that labels its figures. It takes whatever no other family does. */
export function readPlainText({ text, progress }: Source): Harvest {
  refuseLongText(text)
  return harvestOf('text', readText(text, progress))
}
