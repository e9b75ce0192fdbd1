import type { Outcome } from '../../model/rules'
import { handfulOf } from '../dice'
import { inUsualOrder, OUTCOMES, routs } from '../outcomes'
import type { TurningSaveResult } from '../saves'
import type { Setup } from '../setup'
import { strikeOf } from '../strike'
import { sweep, type SweepStep } from '../sweep'
import { sumChances } from './chance'
import type { FaceGroup } from './faces'

/** The weight of the rolls behind each result. */
export interface Weights {
  columns: Outcome[]
  /** A row of columns for each candidate. */
  outcomes: Float64Array
  /** Hit points dealt or healed. */
  points: Float64Array
  events: Record<'nothing' | 'all' | 'routed', { pro: number; contra: number }>
}

/** Keeps the product of hundreds of saves from underflowing to "impossible". */
const SLIMMEST = 1e-100

function both(first: number, second: number): number {
  return first === 0 || second === 0 ? 0 : Math.max(SLIMMEST, first * second)
}

/** Saves need no enumerating: one that saves stays paid for, so no save changes what happens to anyone else. */
export function weigh(setup: Setup, groups: readonly FaceGroup[]): Weights {
  const { candidates, mode, amount } = setup
  const given = [
    ...mode.consequences.map(({ outcome }) => outcome),
    mode.noRoom,
    mode.greater?.outcome ?? 'unaffected',
  ]
  const columns = inUsualOrder([...OUTCOMES, ...given])
  const places = new Map(columns.map((outcome, column) => [outcome, column]))
  const routing = columns.map(routs)
  const unaffected = places.get('unaffected')!
  const outcomes = new Float64Array(candidates.length * columns.length)
  const points = new Float64Array(candidates.length)
  const events = { nothing: { pro: 0, contra: 0 }, all: { pro: 0, contra: 0 }, routed: { pro: 0, contra: 0 } }

  // One pair of rolls: its weight, and the chance of each event over the saves.
  const pair = { weight: 0, amount: 0, nothing: 1, all: 1, routed: 1 }
  // One candidate: the chance over its save of being spared, affected, routed, or anything but routed.
  const one = { spared: 0, affected: 0, routed: 0, stays: 0 }
  let group = groups[0]!

  const follow = ({ index, outcome: swept }: SweepStep, save: TurningSaveResult, chance: number): void => {
    if (chance === 0) return
    const strike = strikeOf(setup, candidates[index]!, group.verdicts[index]!, swept, pair.amount, save)
    const column = places.get(strike.outcome)!
    outcomes[index * columns.length + column]! += pair.weight * chance
    points[index]! += pair.weight * chance * strike.points
    if (column === unaffected) one.spared += chance
    else one.affected += chance
    if (routing[column]) one.routed += chance
    else one.stays += chance
  }
  const visit = (step: SweepStep): void => {
    if (step.outcome === 'unaffected') {
      outcomes[step.index * columns.length + unaffected]! += pair.weight
      pair.all = pair.routed = 0
      return
    }
    const { failed, badly, fails } = group.saves[step.index]!
    one.spared = one.affected = one.routed = one.stays = 0
    follow(step, 'failed', failed)
    follow(step, 'badly', badly)
    follow(step, 'made', 1 - fails)
    // A certainty is told by the lack of any other case, since shares of 1 may not add up to it exactly.
    pair.nothing = both(pair.nothing, one.affected === 0 ? 1 : one.spared)
    pair.all = both(pair.all, one.spared === 0 ? 1 : one.affected)
    pair.routed = both(pair.routed, one.stays === 0 ? 1 : one.routed)
  }

  const lowest = handfulOf(amount?.dice ?? [])?.min ?? 0
  const sums = sumChances(amount?.dice ?? [])
  for (group of groups) {
    sums.forEach((chance, aboveLowest) => {
      pair.weight = (group.faces / 20) * chance
      pair.amount = Math.max(amount?.least ?? 0, lowest + aboveLowest + group.bonus)
      pair.nothing = pair.all = pair.routed = 1
      sweep(setup, group.verdicts, pair.amount, visit)
      for (const event of ['nothing', 'all', 'routed'] as const) {
        events[event].pro += pair.weight * pair[event]
        events[event].contra += pair.weight * (1 - pair[event])
      }
    })
  }
  return { columns, outcomes, points, events }
}
