import type { Rulings } from '../model/rules'
import { Refusal } from '../refusal'
import type { Attempt, Creature } from './attempt'
import { charismaModifier, checkBonusOf, damageOf, levelOf, whyCannotTurn, type Damage } from './figures'
import type { Reason } from './reasons'
import type { ModeRule, Roll, RuleSet } from './rule-set'
import { modeOf, ruleSetOf } from './rule-sets'
import { rulingsInForce } from './rulings'
import type { Total } from '../combat/totals'

/** Feet. */
export const TURNING_RANGE = 60

/** All that is known about an attempt before any die is rolled. */
export interface Setup {
  attempt: Attempt
  ruleSet: RuleSet
  mode: ModeRule
  rulings: Rulings
  targets: readonly string[]
  level: Total
  checkBonus: Total
  damage: Damage | null
  /** Asked for, and counting in this mode. */
  greater: boolean
  /** In the order of the sweep. */
  candidates: Creature[]
  /** The others, in the order of the list. */
  excluded: { creature: Creature; reason: Reason }[]
}

/** Refuses a turner who cannot turn, and a mode of another rule set. */
export function setUp(attempt: Attempt): Setup {
  const { turner } = attempt
  const ruleSet = ruleSetOf(attempt.rules)
  const mode = modeOf(attempt.rules, attempt.mode)
  const obstacle = whyCannotTurn(ruleSet, turner)
  if (obstacle) throw new Refusal(obstacle)

  const level = levelOf(ruleSet, turner)
  const setup: Setup = {
    attempt,
    ruleSet,
    mode,
    rulings: rulingsInForce(attempt.rules, attempt.rulings),
    targets: turner.targets ?? ruleSet.targets,
    level,
    checkBonus: checkBonusOf(ruleSet, turner),
    damage: mode.damage && damageOf(mode.damage, turner, level.value),
    greater: attempt.greater && mode.greater,
    candidates: [],
    excluded: [],
  }
  for (const creature of attempt.creatures) {
    const reason = whyNoCandidate(setup, creature)
    if (reason) setup.excluded.push({ creature, reason })
    else setup.candidates.push(creature)
  }
  setup.candidates.sort(nearestFirst)
  return setup
}

export function whyNoCandidate(
  { attempt, mode, rulings, targets }: Setup,
  creature: Creature,
): Reason | null {
  const { kinds, distance } = creature
  if (!kinds.some((kind) => targets.includes(kind))) return { kind: 'wrong-kind', targets }
  if (creature.immune) return { kind: 'immune' }
  if (kinds.includes('deity') || kinds.includes('avatar')) return { kind: 'divine' }
  if (distance > TURNING_RANGE) return { kind: 'out-of-range', distance, range: TURNING_RANGE }
  if (creature.totalCover) return { kind: 'cover' }
  if (creature.totalConcealment && rulings.concealment === 'blocks') return { kind: 'concealed' }
  if (attempt.skipAffected && mode.skips && creature.conditions.includes(mode.skips))
    return { kind: 'already', effect: mode.skips }
  return mode.excludes?.(creature) ?? null
}

/** The sort is stable, so a full tie keeps the order of the list. */
function nearestFirst(a: Creature, b: Creature): number {
  return a.distance - b.distance || a.hitDice + a.turnResistance - (b.hitDice + b.turnResistance)
}

export function rollOf({ attempt, rulings, level, checkBonus, greater }: Setup, d20: number): Roll {
  const charisma = charismaModifier(attempt.turner.charisma)
  return { rulings, level: level.value, charisma, greater, d20, check: d20 + checkBonus.value }
}
