import { capitalised, fraction, signed } from '../text/format'
import { wordRoll } from '../turning'
import { plainRowOf, type CardLine, type CardResult, type PlainRow, type Sliding } from './card-rows'
import { affectingLines, type CardTable } from './card-table'

/** A card's table as it is printed. */
export interface CardGrid {
  /** For each printed line, the row that it belongs to. Only the first line of a row bears its name. */
  lines: { row: CardTable['rows'][number]; name: string }[]
  columns: { heading: string; cells: string[] }[]
  /** Some row has several lines, of which the last that the d20 reaches counts. */
  stepped: boolean
}

export function wordNeeded(needed: number | null): string {
  return needed === null ? 'never' : needed === 1 ? 'any' : String(needed)
}

/** "15", "d20 + 7", "−2 × d20 + 50". */
export function wordSliding({ base, perFace }: Sliding): string {
  return wordRoll(
    perFace === 0 ? '' : perFace === 1 ? 'd20' : `${String(perFace).replace('-', '−')} × d20`,
    base,
  )
}

function wordCardResult({ outcome, lasts }: CardResult): string {
  if (lasts === null) return outcome
  if (typeof lasts === 'string')
    return `${outcome}, ${lasts === 'encounter' ? 'for the encounter' : 'until released'}`
  const { dice, rounds } = lasts
  const added = wordSliding(rounds)
  return `${outcome}, ${!dice ? added : rounds.perFace ? `${dice} + ${added}` : wordRoll(dice, rounds.base)} rd`
}

/** The one DC that serves a whole table, if one does. */
export function soleSaveDc(table: CardTable): Sliding | null {
  const dcs = affectingLines(table).flatMap(({ saveDc }) => saveDc ?? [])
  return new Set(dcs.map(wordSliding)).size === 1 ? dcs[0]! : null
}

/** A column that no row has a use for is left out. */
export function gridOf(table: CardTable): CardGrid {
  const { rows, plays } = table
  const [lead] = plays
  const stepped = rows.some((row) => plainRowOf(row) === null)
  const printed = rows.flatMap((row) => {
    const lines = row.lines.filter(({ outcome }, index) => index > 0 || outcome !== 'unaffected')
    const steps = lines.map((hit): PlainRow => ({ needed: hit.from, hit, miss: null, natural20: null }))
    return (stepped && steps.length > 0 ? steps : [plainRowOf(row)!]).map((each, index) => ({
      ...each,
      row,
      first: index === 0,
    }))
  })
  type Printed = (typeof printed)[number]
  const column = (
    heading: string,
    cell: (line: Printed) => string | false | null | undefined,
  ): CardGrid['columns'] => {
    const cells = printed.map(cell)
    return cells.some(Boolean)
      ? [{ heading, cells: cells.map((text, index) => text || (printed[index]!.first ? '–' : '')) }]
      : []
  }
  const affecting = (cell: (hit: CardLine) => string | false | null) => (line: Printed) =>
    line.hit.outcome !== 'unaffected' && cell(line.hit)

  const spends = lead.amount?.as === 'budget'
  const shares =
    lead.amount &&
    !spends &&
    affectingLines(table).some(({ times, plus }) => times !== 1 || plus.base || plus.perFace)
  const ordered = plays.some(({ amount, command }) => amount?.as === 'budget' || command)
  const foregone =
    (lead.checkBonus === null || lead.dispels) &&
    printed.every(({ hit }) => hit.outcome === printed[0]!.hit.outcome && !hit.lasts)
  const oneDc = soleSaveDc(table) !== null
  const columns = [
    column('d20', ({ needed }) => lead.checkBonus !== null && wordNeeded(needed)),
    column(
      'Result',
      ({ needed, hit }) =>
        (needed !== null || lead.checkBonus === null) &&
        !(foregone && hit.outcome === 'healed') &&
        wordCardResult(hit),
    ),
    column('Miss', ({ miss }) => miss),
    column('Nat. 20', ({ natural20 }) => natural20),
    column('Cost', ({ needed, hit, row }) => {
      const cost = needed === null ? row.cost : hit.cost
      return (
        spends && (needed === null || hit.outcome !== 'unaffected') && (cost === 0 ? 'free' : fraction(cost))
      )
    }),
    column(
      'Amount',
      affecting(
        ({ times, plus }) =>
          Boolean(shares) && `× ${times}${plus.base || plus.perFace ? ` + ${wordSliding(plus)}` : ''}`,
      ),
    ),
    column('HD', ({ row, first }) => first && plays.some(({ command }) => command) && fraction(row.hitDice)),
    column(
      capitalised(lead.save?.kind ?? '').replace(/itude|lex/, ''),
      ({ row, first }) => first && row.save !== null && signed(row.save),
    ),
    column(
      'DC',
      affecting(({ saveDc }) => !oneDc && saveDc && wordSliding(saveDc)),
    ),
    column(
      'Saves',
      affecting(({ saved }) => saved && wordCardResult(saved)),
    ),
    column(
      'Fails by',
      affecting(({ failedBadly }) => failedBadly && `${failedBadly.by}+: ${wordCardResult(failedBadly)}`),
    ),
    column('Less', ({ row, first }) => first && row.resisted > 0 && String(row.resisted)),
    column('Tie', ({ row, first }) => first && ordered && rows.length > 1 && String(row.tie)),
  ].flat()
  return { lines: printed.map(({ row, first }) => ({ row, name: first ? row.name : '' })), columns, stepped }
}
