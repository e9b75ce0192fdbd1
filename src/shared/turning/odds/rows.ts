import type { Attempt } from '../attempt'
import { modeOf, ruleSetOf } from '../rule-sets'
import { wordChances } from './chance'
import { oddsOf, type TargetOdds, type Odds } from './odds'

export interface OddsColumn {
  label: string
  odds: Odds
}

export interface OddsRow {
  /** The first creature's. */
  id: string
  /** "Ghoul 1–3". */
  label: string
  /** One for each column. Null where that column's attempt leaves the creature out. */
  cells: (TargetOdds | null)[]
}

/** The attempt's own mode; or every mode, where the turner chooses among rivals before rolling. */
export function columnsByMode(attempt: Attempt): OddsColumn[] {
  const { modes, rivalModes } = ruleSetOf(attempt.rules)
  const shown = rivalModes ? modes : [modeOf(attempt.rules, attempt.mode)]
  return shown.map(({ id, label }) => ({ label, odds: oddsOf({ ...attempt, mode: id }) }))
}

/** [1, 2, 3, 5] is "1–3, 5". */
function runs(numbers: number[]): string {
  const has = new Set(numbers)
  return [...has]
    .sort((a, b) => a - b)
    .filter((number) => !has.has(number - 1))
    .map((first) => {
      let last = first
      while (has.has(last + 1)) last++
      return last === first ? first : `${first}–${last}`
    })
    .join(', ')
}

function looks(cell: TargetOdds | null): unknown {
  return (
    cell && [
      cell.excluded,
      wordChances(cell.odds),
      cell.expectedDamage?.toFixed(1),
      cell.expectedHealing?.toFixed(1),
    ]
  )
}

/** Nearest first. Numbered creatures that fare alike share a row, and those that no column targets have none. */
export function oddsRowsOf(columns: readonly OddsColumn[]): OddsRow[] {
  const lookups = columns.map(({ odds }) => new Map(odds.swept.map((each) => [each.id, each])))
  const everyone = new Map(lookups.flatMap((lookup) => [...lookup]))
  const rows = new Map<string, OddsRow & { numbers: number[] }>()
  for (const { id, name } of everyone.values()) {
    const cells = lookups.map((lookup) => lookup.get(id) ?? null)
    if (cells.every((cell) => !cell || cell.excluded?.kind === 'wrong-kind')) continue
    const [, kind, number] = /^(.*) ([1-9]\d{0,5})$/.exec(name) ?? []
    const key = JSON.stringify(kind === undefined ? id : [kind, cells.map(looks)])
    const row = rows.get(key) ?? { id, label: kind ?? name, cells, numbers: [] }
    if (number) row.numbers.push(Number(number))
    rows.set(key, row)
  }
  return [...rows.values()].map(({ id, label, cells, numbers }) => ({
    id,
    label: numbers.length ? `${label} ${runs(numbers)}` : label,
    cells,
  }))
}
