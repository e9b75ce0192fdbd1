import { interpret } from '../interpret'
import type { Doubt, Reading } from '../reading'
import { readTurnImmunity, readTurnResistance } from '../turning'
import { blocksOf } from './blocks'
import { cleanLines, rowsOf, type Line } from './clean'
import { sectionsOf } from './tables'
import { fieldsOf } from './values'

const AFTERWORD = 8000

interface Passage {
  readings: Reading[]
  /** What stands before its first creature. */
  preamble: string
}

function readPassage(lines: readonly Line[], rows: readonly string[]): Passage {
  const text = lines.map((line) => line.text).join('\n')
  const blocks = blocksOf(text)
  let place = 0
  let lineEnd = lines[0]?.text.length ?? 0
  /** Offsets are asked for in rising order. */
  const lineAt = (offset: number): Line => {
    while (offset > lineEnd) lineEnd += (lines[++place] as Line).text.length + 1
    return lines[place] as Line
  }
  const spans = blocks.map(({ start, end }) => ({
    first: lineAt(start).first,
    last: lineAt(Math.max(start, end - 1)).last,
  }))

  const readings = blocks.map(({ marks, title, start, end }, at): Reading => {
    const fields = fieldsOf(text, marks, end)
    const own = text.slice(start, end)
    const { first = 0, last = 0 } = spans[at] ?? {}
    const sharesARow = spans[at - 1]?.last === first || spans[at + 1]?.first === last
    const sourceText = (sharesARow ? own : rows.slice(first, last + 1).join('\n')).trimEnd()
    const labelled = marks.findIndex(({ field }) => field === 'name')
    const beforeFigures =
      labelled >= 0 && !marks.slice(0, labelled).some(({ field }) => field === 'hitDice' || field === 'hp')
    const name = (beforeFigures ? fields.name?.[0] : title?.name) ?? fields.name?.[0] ?? null
    return { ...interpret(fields, own, { name, sourceText }), count: title?.count ?? 1 }
  })
  return { readings, preamble: text.slice(0, Math.min(AFTERWORD, blocks[0]?.start ?? text.length)) }
}

/** The paragraphs below a table are shared by its columns, so what they say of turning is a question for each that is silent. */
function doubtsBelow(afterword: string): (Doubt & { about: 'turnResistance' | 'turnImmune' })[] {
  const findings = [
    ['turnResistance', readTurnResistance, 'turn resistance'],
    ['turnImmune', readTurnImmunity, 'immunity to turning'],
  ] as const
  return findings.flatMap(([about, read, words]) => {
    const { value, doubt } = read(afterword, '')
    return value || doubt
      ? { about, message: `The text below the table speaks of ${words}. Is it this creature’s?` }
      : []
  })
}

/** Every stat block in a text, in any layout that labels its figures. */
export function readText(source: string): Reading[] {
  const rows = rowsOf(source)
  const sections = sectionsOf(cleanLines(rows))
  const passages = sections.map(({ lines }) => readPassage(lines, rows))
  const readings = sections.flatMap(({ columns }, place) => {
    const inColumns = columns.flatMap((column) => readPassage(column, rows).readings)
    const shared = inColumns.length > 0 ? doubtsBelow(passages[place + 1]?.preamble ?? '') : []
    return [
      ...(passages[place]?.readings ?? []),
      ...inColumns.map((reading) => ({
        ...reading,
        doubts: [...reading.doubts, ...shared.filter(({ about }) => reading.draft[about] === null)],
      })),
    ]
  })
  const [only] = readings
  // With one creature, whatever was pasted around it is worth keeping too.
  return only && readings.length === 1
    ? [{ ...only, draft: { ...only.draft, sourceText: source.trim() } }]
    : readings
}
