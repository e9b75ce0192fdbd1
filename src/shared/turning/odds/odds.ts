import { Outcome, type Mode } from '../../model/rules'
import type { Attempt, Creature } from '../attempt'
import { DAMAGE_DIE } from '../dice'
import { amountOf } from '../figures'
import type { Reason } from '../reasons'
import { setUp, type Setup } from '../setup'
import { sweep, type Step } from '../sweep'
import { chanceAffected, chanceOf, sumChances, type Chances } from './chance'
import { faceGroupsOf, type FaceGroup } from './faces'

export interface CreatureOdds {
  id: string
  name: string
  /** Why it is no candidate, or null. */
  excluded: Reason | null
  odds: Chances
  /** Some roll would affect it, but for the creatures that are always paid for first. */
  shielded: boolean
  /** Hit points, not capped by what it has. Null in a mode that deals none. */
  expectedDamage: number | null
}

export interface GroupOdds {
  candidates: number
  /** The chance that nobody is affected. */
  nothing: number
  /** The chance that every candidate is affected. 0 where there is none. */
  all: number
  /** The chance that every candidate is put out of the fight. */
  routed: number
  expectedCreatures: number
  expectedHitDice: number
}

export interface Odds {
  mode: Mode
  /** In the order of the input. */
  creatures: CreatureOdds[]
  /** The same: the candidates in the order of the sweep, then the others. */
  swept: CreatureOdds[]
  group: GroupOdds
}

const OUTCOMES = Outcome.options
const UNAFFECTED = OUTCOMES.indexOf('unaffected')
const OUT_OF_THE_FIGHT: readonly Outcome[] = ['destroyed', 'commanded', 'turned', 'rebuked']
const ROUTS = OUTCOMES.map((outcome) => OUT_OF_THE_FIGHT.includes(outcome))
/** Keeps the product of hundreds of saves from underflowing to "impossible". */
const SLIMMEST = 1e-100

/** The weight of the rolls behind each result. */
interface Tally {
  /** A row of outcomes for each candidate. */
  outcomes: Float64Array
  damage: Float64Array
  events: Record<'nothing' | 'all' | 'routed', { pro: number; contra: number }>
}

/**
 * Exact odds, from the rule sets and the sweep that play uses. Saves need no enumerating:
 * one that saves stays paid for, so no save changes what happens to anyone else.
 */
export function oddsOf(attempt: Attempt): Odds {
  const setup = setUp(attempt)
  const { candidates, excluded } = setup
  const groups = faceGroupsOf(setup)
  const { outcomes, damage, events } = tally(setup, groups)
  const dealsHitPoints = setup.damage?.kind === 'hit-points'

  const byCreature = new Map<Creature, CreatureOdds>()
  let expectedCreatures = 0
  let expectedHitDice = 0
  candidates.forEach((creature, index) => {
    const { id, name, hitDice } = creature
    const odds = chancesOfRow(outcomes, index * OUTCOMES.length)
    const affected = chanceAffected(odds)
    const shielded = affected === 0 && affectableAlone(setup, groups, index)
    const expectedDamage = dealsHitPoints ? damage[index]! : null
    byCreature.set(creature, { id, name, excluded: null, odds, shielded, expectedDamage })
    expectedCreatures += affected
    expectedHitDice += affected * hitDice
  })
  for (const { creature, reason } of excluded) {
    const { id, name } = creature
    const expectedDamage = dealsHitPoints ? 0 : null
    byCreature.set(creature, {
      id,
      name,
      excluded: reason,
      odds: { unaffected: 1 },
      shielded: false,
      expectedDamage,
    })
  }

  const chance = (event: keyof typeof events): number => chanceOf(events[event].pro, events[event].contra)
  return {
    mode: attempt.mode,
    creatures: attempt.creatures.map((creature) => byCreature.get(creature)!),
    swept: [...byCreature.values()],
    group: {
      candidates: candidates.length,
      nothing: chance('nothing'),
      all: candidates.length ? chance('all') : 0,
      routed: candidates.length ? chance('routed') : 0,
      expectedCreatures,
      expectedHitDice,
    },
  }
}

function tally(setup: Setup, groups: readonly FaceGroup[]): Tally {
  const count = setup.candidates.length
  const dice = setup.damage?.dice ?? 0
  const sums = sumChances(dice, DAMAGE_DIE)
  const outcomes = new Float64Array(count * OUTCOMES.length)
  const damage = new Float64Array(count)
  const events = { nothing: { pro: 0, contra: 0 }, all: { pro: 0, contra: 0 }, routed: { pro: 0, contra: 0 } }

  // One pair of rolls: its weight, and the chance of each event over the saves.
  const pair = { weight: 0, nothing: 1, all: 1, routed: 1 }
  let failures: readonly number[] = []
  const visit = (step: Step): void => {
    const row = step.index * OUTCOMES.length
    if (step.outcome === 'unaffected') {
      outcomes[row + UNAFFECTED]! += pair.weight
      pair.all = pair.routed = 0
      return
    }
    const column = OUTCOMES.indexOf(step.outcome)
    const fails = failures[step.index]!
    outcomes[row + column]! += pair.weight * fails
    outcomes[row + UNAFFECTED]! += pair.weight * (1 - fails)
    damage[step.index]! += pair.weight * fails * step.damage
    pair.nothing = both(pair.nothing, 1 - fails)
    pair.all = both(pair.all, fails)
    pair.routed = both(pair.routed, ROUTS[column] ? fails : 0)
  }

  for (const group of groups) {
    failures = group.failures
    sums.forEach((chance, aboveLowest) => {
      pair.weight = (group.faces / 20) * chance
      pair.nothing = pair.all = pair.routed = 1
      sweep(setup, group.verdicts, amountOf(setup.damage, dice + aboveLowest), visit)
      for (const event of ['nothing', 'all', 'routed'] as const) {
        events[event].pro += pair.weight * pair[event]
        events[event].contra += pair.weight * (1 - pair[event])
      }
    })
  }
  return { outcomes, damage, events }
}

function affectableAlone({ damage }: Setup, groups: readonly FaceGroup[], index: number): boolean {
  const most = amountOf(damage, (damage?.dice ?? 0) * DAMAGE_DIE)
  return groups.some(
    ({ verdicts }) => verdicts[index]!.outcome !== 'unaffected' && verdicts[index]!.cost <= most,
  )
}

function both(first: number, second: number): number {
  return first === 0 || second === 0 ? 0 : Math.max(SLIMMEST, first * second)
}

function chancesOfRow(outcomes: Float64Array, row: number): Chances {
  const chances: Chances = {}
  OUTCOMES.forEach((outcome, column) => {
    const pro = outcomes[row + column]!
    if (pro === 0) return
    let contra = 0
    for (let other = 0; other < OUTCOMES.length; other++)
      if (other !== column) contra += outcomes[row + other]!
    chances[outcome] = chanceOf(pro, contra)
  })
  return chances
}
