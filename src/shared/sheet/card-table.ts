import type { Mode, Outcome } from '../model/rules'
import {
  creatureOf,
  EFFECTS,
  rollOf,
  setUp,
  whyNoCandidate,
  type Attempt,
  type Creature,
  type Damage,
  type Effect,
  type Setup,
} from '../turning'
import {
  FACES,
  inTheOpen,
  isImmune,
  isTargeted,
  rowOf,
  verdictsOf,
  type CardRow,
  type Subject,
} from './card-rows'

// A card holds no rule. Each figure on it is the engine's answer to a question about one creature and one face.

/** One way to use a table: a mode, with or without greater turning. */
export interface Play {
  mode: Mode
  greater: boolean
  label: string
  checkBonus: number
  /** The budget, or the hit points dealt. */
  amount: Omit<Damage, 'bonus'> & { bonus: number }
  /** How many times over hit points are dealt. */
  multiplier: number
  /** Takes the place of each row's result. */
  instead: Outcome | null
  /** In place of the face needed, the check must match the one that laid this effect. */
  matches: Effect | null
  /** The effect whose bearers the turner may skip, and those whose bearers are always left out. */
  skips: Effect | null
  excludes: Effect[]
  /** 'check' is the total of the turning check. */
  saveDc: number | 'check' | null
  /** What a natural 20 does to those not paid for. */
  overflow: Outcome | null
  command: { limit: number; held: number } | null
}

export interface CardTable {
  targets: readonly string[]
  /** The first is the one that the rows show. */
  plays: [Play, ...Play[]]
  /** At equal distance the lower `tie` goes first. */
  rows: (CardRow & { tie: number })[]
  /** A bolstered creature takes its face, result and cost from here. */
  bolstered: CardRow[]
  immune: string[]
}

/** Plays that one set of rows can serve share a table. `bolsterings` are the weights that may come into play. */
export function tablesOf(attempts: Attempt[], subjects: Subject[], bolsterings: number[]): CardTable[] {
  const tables: CardTable[] = []
  for (const setup of attempts.map(setUp)) {
    const table = tableOf(setup, subjects, bolsterings)
    if (!table) continue
    const host = tables.find((other) => canShare(other, table))
    if (host) host.plays.push({ ...table.plays[0], instead: resultsOf(table)[0] ?? null })
    else tables.push(table)
  }
  return tables
}

function resultsOf({ rows, bolstered }: CardTable): Outcome[] {
  const results = [...rows, ...bolstered].flatMap((row) => [row.result, row.miss, row.natural20])
  return [...new Set(results)].filter(
    (result): result is Outcome => result !== null && result !== 'unaffected',
  )
}

function canShare(host: CardTable, guest: CardTable): boolean {
  const [{ matches, amount }] = guest.plays
  const shape = ({ targets, rows, bolstered }: CardTable): string =>
    JSON.stringify([
      targets,
      [...rows, ...bolstered].map((row) => [
        row.name,
        matches ?? row.needed,
        amount.kind === 'budget' && row.cost,
      ]),
    ])
  return resultsOf(guest).length <= 1 && shape(host) === shape(guest)
}

function tableOf(setup: Setup, subjects: Subject[], bolsterings: number[]): CardTable | null {
  const { damage, targets } = setup
  if (!damage) return null
  const targeted = subjects.filter((subject) => isTargeted(setup, subject))
  const open = targeted.filter((subject) => !isImmune(setup, subject))
  const ties = tiesOf(setup, open)
  const rows = open.map((subject, index) => ({ ...rowOf(setup, subject), tie: ties[index]! }))
  const lightest = Math.min(...rows.map(({ cost }) => cost))
  const bolstered = bolsterings
    .filter((weight) => weight > lightest)
    .map((weight) => ({
      name: `Bolstered to ${weight} HD`,
      creature: standIn(setup, { bolsteredTo: weight }),
    }))
    .filter(({ creature }) => setup.ruleSet.weight(creature, setup.rulings).bolstered)
    .map((subject) => rowOf(setup, subject))
  return {
    targets,
    plays: [playOf(setup, damage, rows)],
    rows: rows.sort((a, b) => a.tie - b.tie),
    bolstered,
    immune: targeted.filter((subject) => isImmune(setup, subject)).map(({ name }) => name),
  }
}

/** The least of the creatures that the attempt is aimed at. */
function standIn({ targets }: Setup, given: Partial<Creature> = {}): Creature {
  return creatureOf({ id: 'stand-in', hitDice: 1 / 8, kinds: [...targets], ...given })
}

/** Two creatures tie if the engine keeps them in the order given, whichever order that is. */
function tiesOf({ attempt }: Setup, subjects: Subject[]): number[] {
  // The turned are candidates in every mode, so long as nobody is skipped.
  const creatures = subjects.map(({ creature }): Creature => ({
    ...inTheOpen(creature),
    conditions: ['turned'],
  }))
  const swept = (given: Creature[]): Creature[] =>
    setUp({ ...attempt, skipAffected: false, creatures: given }).candidates
  const ties = new Map<Creature, number>()
  swept(creatures).forEach((creature, index, all) => {
    const before = all[index - 1]
    ties.set(creature, before ? ties.get(before)! + Number(swept([creature, before])[0] === before) : 1)
  })
  return creatures.map((creature) => ties.get(creature)!)
}

function playOf(setup: Setup, damage: Damage, rows: CardRow[]): Play {
  const { attempt, mode, greater, ruleSet } = setup
  const bearing = (...conditions: Effect[]): ReturnType<typeof whyNoCandidate> =>
    whyNoCandidate({ ...setup, attempt: { ...attempt, skipAffected: false } }, standIn(setup, { conditions }))
  const onTwenty = verdictsOf(setup, standIn(setup)).at(-1)!
  const [lowDc, highDc] = [FACES[0]!, FACES.at(-1)!].map(
    (face) => ruleSet.save?.dc(rollOf(setup, face)) ?? null,
  )
  const commands = rows.some(({ result }) => result === 'commanded')
  return {
    mode: mode.id,
    greater,
    label: greater ? `Greater ${mode.label.toLowerCase()}` : mode.label,
    checkBonus: setup.checkBonus.value,
    amount: { ...damage, bonus: damage.bonus.value },
    multiplier: mode.decide(standIn(setup), { ...rollOf(setup, 20), check: Infinity }).multiplier ?? 0,
    instead: null,
    matches: bearing() ? (EFFECTS.find((effect) => !bearing(effect)) ?? null) : null,
    skips: mode.skips,
    excludes: EFFECTS.filter((effect) => bearing(effect)?.kind === 'already'),
    saveDc: lowDc === highDc ? (lowDc ?? null) : 'check',
    overflow: onTwenty.unpaid === 'unaffected' ? null : (onTwenty.unpaid ?? null),
    command: commands ? { limit: setup.level.value, held: attempt.turner.commanded } : null,
  }
}
