export interface Point {
  text: string
  /** The origin leaves this open, and Lychgate decided it. */
  ours?: boolean
}

export interface Section {
  title: string
  points: Point[]
  table?: RuleTable
}

export interface RuleTable {
  caption: string
  header: string[]
  rows: string[][]
}

export function section(title: string, ...points: (string | Point)[]): Section {
  return { title, points: points.map((point) => (typeof point === 'string' ? { text: point } : point)) }
}

export function ours(text: string): Point {
  return { text, ours: true }
}
