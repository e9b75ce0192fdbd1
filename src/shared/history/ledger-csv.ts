import type { DayRecord, LedgerEntry } from '../model/history'
import { Outcome } from '../model/rules'
import { toCsv, type CsvCell } from '../text/csv'
import { capitalised } from '../text/format'
import { poolLabel } from '../turning'
import { deedOf } from './wording'

const EFFECTS = Outcome.options.filter((outcome) => outcome !== 'unaffected')

type Column = [heading: string, cell: (entry: LedgerEntry, dayLabel: string) => CsvCell]

// Spreadsheets that DMs build on this depend on the order: a new column goes last.
const COLUMNS: Column[] = [
  ['Day', ({ day }) => day],
  ['Day label', (_, dayLabel) => dayLabel],
  ['Character', ({ turnerName }) => turnerName],
  ['Encounter', ({ encounterName }) => encounterName],
  ['Round', ({ round }) => round],
  ['Kind', ({ kind }) => kind],
  ['Action', deedOf],
  ['Pool', ({ pool }) => poolLabel(pool)],
  ['Uses', ({ uses }) => uses],
  ['Rules', ({ attempt }) => attempt?.rules ?? null],
  ['Turning level', ({ attempt }) => attempt?.level ?? null],
  ['d20', ({ attempt }) => attempt?.d20 ?? null],
  ['Check', ({ attempt }) => attempt?.check ?? null],
  ['Damage dice', ({ attempt }) => attempt?.damageRoll ?? null],
  [
    'Outcomes',
    ({ attempt }) => attempt?.outcomes.map((one) => `${one.label}: ${one.outcome}`).join('; ') ?? null,
  ],
  [
    'Reasons',
    ({ attempt }) => attempt?.outcomes.map((one) => `${one.label}: ${one.reason}`).join(' ') ?? null,
  ],
  ['Note', ({ note }) => note],
  ...EFFECTS.map((outcome): Column => [`${capitalised(outcome)} HD`, (entry) => hitDiceOf(entry, outcome)]),
]

function hitDiceOf({ attempt }: LedgerEntry, outcome: Outcome): number | null {
  return attempt?.outcomes.reduce((sum, one) => sum + (one.outcome === outcome ? one.hitDice : 0), 0) ?? null
}

/** A row for each entry. */
export function ledgerCsv(entries: readonly LedgerEntry[], days: ReadonlyMap<number, DayRecord>): string {
  const rows = entries.map((entry) =>
    COLUMNS.map(([, cell]) => cell(entry, days.get(entry.day)?.label ?? '')),
  )
  return toCsv([COLUMNS.map(([heading]) => heading), ...rows])
}
