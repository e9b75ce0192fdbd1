import type { Campaign } from '../model/campaign'
import { ruleSetOf } from '../turning'
import { ruleText, type RuleSection } from '../turning/text'

/** The campaign's rule on one page, for the players. */
export interface Handout {
  name: string
  summary: string
  origin: string
  sections: RuleSection[]
  /** The size of its type, in points. */
  points: number
}

const LARGEST = 11
const SMALLEST = 6
/** As many characters as fill a page at the largest size, with room to spare. */
const PAGEFUL = 3400
/** What a heading, a point or a row of a table costs beyond its own characters. */
const LINE_END = 30

export function handoutOf({ rules, rulings }: Pick<Campaign, 'rules' | 'rulings'>): Handout {
  const { name, summary, origin } = ruleSetOf(rules)
  const sections = ruleText(rules, rulings)
  const rowsIn = ({ tables }: RuleSection): string[] =>
    tables.flatMap(({ caption, rows }) => [caption, ...rows.map((row) => row.join(' '))])
  const lines = [
    summary,
    origin,
    ...sections.flatMap((section) => [section.title, ...section.points, ...rowsIn(section)]),
  ]
  const length = lines.reduce((sum, line) => sum + line.length + LINE_END, 0)
  const points = Math.max(SMALLEST, LARGEST * Math.min(1, Math.sqrt(PAGEFUL / length)))
  return { name, summary, origin, sections, points }
}
