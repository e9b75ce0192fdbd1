import type { DayRecord, LedgerEntry } from '../model/history'
import type { Outcome } from '../model/rules'
import { toCsv, type CsvCell } from '../text/csv'
import { capitalised } from '../text/format'
import { poolLabel } from '../turning'
import { deedOf, rulesNameOf } from './wording'

// prettier-ignore
const WITH_A_COLUMN = [
  'destroyed', 'commanded', 'damaged', 'turned', 'rebuked', 'weakened', 'exposed', 'frightened', 'freed', 'bolstered', 'healed',
]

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
  ...WITH_A_COLUMN.map((outcome): Column => [
    `${capitalised(outcome)} HD`,
    (entry) => hitDiceOf(entry, (each) => each === outcome),
  ]),
  ['Other HD', (entry) => hitDiceOf(entry, (each) => each !== 'unaffected' && !WITH_A_COLUMN.includes(each))],
  ['Rule set', ({ attempt }) => attempt && rulesNameOf(attempt)],
]

function hitDiceOf({ attempt }: LedgerEntry, counts: (outcome: Outcome) => boolean): number | null {
  return attempt?.outcomes.reduce((sum, one) => sum + (counts(one.outcome) ? one.hitDice : 0), 0) ?? null
}

/** A row for each entry. */
export function ledgerCsv(entries: readonly LedgerEntry[], days: ReadonlyMap<number, DayRecord>): string {
  const rows = entries.map((entry) =>
    COLUMNS.map(([, cell]) => cell(entry, days.get(entry.day)?.label ?? '')),
  )
  return toCsv([COLUMNS.map(([heading]) => heading), ...rows])
}
