import { sumOf } from '../combat/totals'
import type { Mode, Outcome } from '../model/rules'
import {
  precedenceOf,
  setUp,
  wordAmount,
  type Amount,
  type Attempt,
  type Setup,
  type TurningSave,
} from '../turning'
import { amountPartsOf } from '../turning/figures'
import { D20_FACES } from '../turning/odds/faces'
import { scopeOfCheck, weightOf } from '../turning/verdict'
import {
  isBeyondTurning,
  isTargeted,
  lineAt,
  type CardLine,
  type CardRow,
  type CardSubject,
} from './card-rows'
import { rowsByWeightAlone, rowsOfStates } from './card-states'

// A card holds no rule. Each figure on it is the engine's answer to a question about one creature and one face.

/** One way to use a table: a mode, with or without greater turning. */
export interface Play {
  mode: Mode
  greater: boolean
  label: string
  /** Null where no check is rolled. */
  checkBonus: number | null
  /** `bonuses` has what is added to its dice, for each face of the d20. */
  amount: (Pick<Amount, 'as' | 'least' | 'lessResistance'> & { text: string; bonuses: number[] }) | null
  /** Damage destroys at 0 hit points. */
  destroys: boolean
  /** For a play that borrows another's rows: what it does in place of each result, and with how much of the amount. */
  instead: { outcome: Outcome; times: number } | null
  /** Only the turned count, and in place of a face the check must match the one that turned them. */
  dispels: boolean
  /** The effect whose bearers the turner may skip, and that whose bearers are always left out. */
  skips: Outcome | null
  excludes: Outcome | null
  save: { kind: TurningSave; success: 'negates' | 'half' | 'later' } | null
  /** What a natural 20 does to those not paid for. */
  overflow: Outcome | null
  command: { limit: number; held: number; noRoom: Outcome } | null
}

export interface CardTable {
  targets: readonly string[]
  range: number
  /** The first is the one that the rows show. */
  plays: [Play, ...Play[]]
  /** `kind` is the name of the creature whose row it is. At equal distance the lower `tie` goes first. */
  rows: (CardRow & { kind: string; tie: number })[]
  /** Where weight is all that counts, a bolstered creature takes its face, result and cost from here. */
  bolstered: CardRow[]
  immune: string[]
}

/** Plays that one set of rows can serve share a table. `bolsterings` are the weights that may come into play. */
export function tablesOf(
  attempts: Attempt[],
  subjectsOf: (attempt: Attempt) => CardSubject[],
  bolsterings: number[],
): CardTable[] {
  const tables: CardTable[] = []
  for (const setup of attempts.map(setUp).filter(({ mode }) => mode.gate?.kind !== 'bolster')) {
    const table = tableOf(setup, subjectsOf(setup.attempt), bolsterings)
    const instead = soleResultOf(table)
    const host = instead && tables.find((other) => canShare(other, table))
    if (host) host.plays.push({ ...table.plays[0], instead })
    else tables.push(table)
  }
  return tables
}

export function affectingLines({ rows, bolstered }: Pick<CardTable, 'rows' | 'bolstered'>): CardLine[] {
  return [...rows, ...bolstered]
    .flatMap(({ lines }) => lines)
    .filter(({ outcome }) => outcome !== 'unaffected')
}

/** Null unless every line that does anything does one and the same plain thing. */
function soleResultOf(table: CardTable): Play['instead'] {
  const lines = affectingLines(table)
  const { outcome = 'unaffected', times = 1 } = lines[0] ?? {}
  const same = (line: CardLine): boolean => line.outcome === outcome && line.times === times
  const plain = ({ lasts, saved, failedBadly, plus }: CardLine): boolean =>
    !lasts && !saved && !failedBadly && !plus.base && !plus.perFace
  return lines.every((line) => same(line) && plain(line)) ? { outcome, times } : null
}

/** Whether all that the guest would read from its own rows stands in the host's. */
function canShare(host: CardTable, guest: CardTable): boolean {
  const [{ dispels, amount, save, checkBonus, command }] = guest.plays
  const [lead] = host.plays
  const read = (table: CardTable): string =>
    JSON.stringify([
      table.targets,
      table.immune,
      [...table.rows, ...table.bolstered].map((row) => [
        row.name,
        save && row.save,
        amount?.lessResistance && row.resisted,
        D20_FACES.map((face) => lineAt(row, face)).map(({ outcome, cost, saveDc }) =>
          dispels && table === host
            ? [true, amount?.as === 'budget' && row.cost, null]
            : [outcome !== 'unaffected', amount?.as === 'budget' && cost, save && saveDc],
        ),
      ]),
    ])
  const sameDice =
    (checkBonus === null) === (lead.checkBonus === null) && (!save || save.kind === lead.save?.kind)
  const sameColumns =
    (amount?.as !== 'budget' || lead.amount?.as === 'budget') &&
    (!command || !lead.command || command.noRoom === lead.command.noRoom)
  return !lead.dispels && sameDice && sameColumns && read(host) === read(guest)
}

function tableOf(setup: Setup, subjects: CardSubject[], bolsterings: number[]): CardTable {
  const targeted = subjects.filter((subject) => isTargeted(setup, subject))
  const open = targeted.filter((subject) => !isBeyondTurning(setup, subject))
  const lightest = Math.min(...open.map(({ creature }) => weightOf(setup, creature).value))
  const weights =
    setup.ruleSet.bolsters && setup.mode.terms.has('weight')
      ? bolsterings.filter((weight) => weight > lightest)
      : []
  const bolstered = rowsByWeightAlone(setup, weights)
  const ties = [...new Set(open.map(({ creature }) => precedenceOf(creature)))].sort((a, b) => a - b)
  const rows = open.flatMap((subject) =>
    rowsOfStates(setup, subject, bolstered ? [] : weights).map((row) => ({
      ...row,
      kind: subject.name,
      tie: ties.indexOf(precedenceOf(subject.creature)) + 1,
    })),
  )
  const table = { rows: rows.sort((a, b) => a.tie - b.tie), bolstered: bolstered ?? [] }
  return {
    ...table,
    targets: setup.targets,
    range: setup.range,
    plays: [playOf(setup, affectingLines(table))],
    immune: targeted.filter((subject) => isBeyondTurning(setup, subject)).map(({ name }) => name),
  }
}

function playOf(setup: Setup, lines: CardLine[]): Play {
  const { attempt, mode, greater, amount, rulings } = setup
  const { gate, save, skips, excludes, noRoom } = mode
  const commands = lines.some(({ outcome }) => outcome === 'commanded')
  return {
    mode: mode.id,
    greater,
    label: greater && !mode.greater!.always ? `Greater ${mode.label.toLowerCase()}` : mode.label,
    checkBonus: gate && setup.checkBonus.value,
    amount: amount && {
      as: amount.as,
      least: amount.least,
      lessResistance: amount.lessResistance,
      text: wordAmount(amount),
      bonuses: D20_FACES.map((face) => sumOf(amountPartsOf(amount, scopeOfCheck(setup, gate && face)))),
    },
    destroys: !mode.living,
    instead: null,
    dispels: gate?.kind === 'dispel',
    skips,
    excludes,
    save: save && { kind: save.kind, success: save.success },
    overflow:
      gate && amount?.as === 'budget' && rulings.criticalOverflow !== 'unaffected'
        ? rulings.criticalOverflow
        : null,
    command: commands ? { limit: setup.commandLimit, held: attempt.turner.commanded, noRoom } : null,
  }
}
