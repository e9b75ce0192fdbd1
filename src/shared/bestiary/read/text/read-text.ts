import { between, mapWith, type Progress } from '../family'
import { interpret } from '../meaning/interpret'
import { readTurnImmunity, readTurnResistance } from '../meaning/turning'
import type { Doubt, Reading } from '../reading'
import { blocksOf, type Block } from './blocks'
import { cleanLines, rowsOf, type Line } from './clean'
import { sectionsOf } from './tables'
import { cellsOf } from './values'

const AFTERWORD = 8000
/** The share of the work that goes into making plain lines. */
const CLEANING = 0.3

interface Passage {
  readings: Reading[]
  /** What stands before its first creature. */
  preamble: string
}

/** A template's rules may give the creature above them a resistance that its block leaves out. */
function doubtsInRules(rules: string, heading: string, { draft, doubts }: Reading): Doubt[] {
  const template = /^(?:creating|making|building) (?:an? |the )?(.+)/i.exec(rules)?.[1]?.toLowerCase()
  if (!template || !heading.toLowerCase().includes(template) || draft.turnResistance !== null) return []
  const asked = doubts.some(({ about }) => about === 'turnResistance')
  const message = 'The template’s rules below it speak of turn resistance. Is it this creature’s?'
  return !asked && readTurnResistance(rules, template).value ? [{ about: 'turnResistance', message }] : []
}

function readBlock(whole: string, { marks, title, start, end, rules }: Block, sourceText: string): Reading {
  const cells = cellsOf(whole, marks, end)
  const life = marks.find(({ field }) => field === 'hitDice' || field === 'hp')?.start ?? end
  const labelled = cells.find(({ field }) => field === 'name')?.text
  const isLabelled = marks.some((mark) => mark.field === 'name' && mark.start < life)
  const name = (isLabelled ? labelled : title?.name) ?? labelled ?? null
  const reading = interpret(
    {
      name,
      cells: name === labelled || !name ? cells : [{ field: 'name', label: '', text: name }, ...cells],
      heading: headingOf(whole.slice(start, life)),
      text: whole.slice(start, end),
      loose: '',
    },
    { sourceText },
  )
  const doubts = [...reading.doubts, ...doubtsInRules(rules, whole.slice(start, life), reading)]
  return { ...reading, doubts, count: title?.count ?? 1 }
}

/** The lines above a creature's Hit Dice, less any description among them. */
function headingOf(text: string): string {
  const lines = text.slice(0, AFTERWORD).split('\n')
  return lines.filter((line, place) => place === 0 || !/\b[a-z]+ [a-z]+[.!]$/.test(line)).join('\n')
}

function readPassage(lines: readonly Line[], rows: readonly string[], progress: Progress): Passage {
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

  const readings = mapWith(progress, blocks, (block, at): Reading => {
    const { first = 0, last = 0 } = spans[at] ?? {}
    const sharesARow = spans[at - 1]?.last === first || spans[at + 1]?.first === last
    const source = sharesARow ? text.slice(block.start, block.end) : rows.slice(first, last + 1).join('\n')
    return readBlock(text, block, source.trimEnd())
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
export function readText(source: string, progress: Progress = () => {}): Reading[] {
  const rows = rowsOf(source)
  const sections = sectionsOf(cleanLines(rows, between(progress, 0, CLEANING)))
  const shareOf = (place: number): number => CLEANING + ((1 - CLEANING) * place) / sections.length
  const passages = sections.map(({ lines, columns }, place) => ({
    ...readPassage(lines, rows, between(progress, shareOf(place), shareOf(place + 1))),
    inColumns: columns.flatMap((column) => readPassage(column, rows, () => {}).readings),
  }))
  const readings = passages.flatMap(({ readings, inColumns }, place) => {
    const shared = inColumns.length > 0 ? doubtsBelow(passages[place + 1]?.preamble ?? '') : []
    return [
      ...readings,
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
