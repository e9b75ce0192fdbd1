import type { Mode, Outcome, RulesId, Rulings } from '../model/rules'
import type { Creature, Effect, Turner } from './attempt'
import type { Reason, Weight } from './reasons'
import type { Part, Total } from '../combat/totals'

export type Period = 'day' | 'encounter'
export type Energy = 'positive' | 'negative'

/** What a rule knows once the d20 has fallen. */
export interface Roll {
  rulings: Rulings
  level: number
  /** The modifier. */
  charisma: number
  greater: boolean
  d20: number
  check: number
}

/** What the roll does to one creature, before the budget, the command limit and saves have their say. */
export interface Verdict {
  outcome: Outcome
  reasons: Reason[]
  /** Hit Dice that the budget must pay. 0 where it costs nothing. */
  cost: number
  /** What happens all the same if the budget does not pay. */
  unpaid?: Outcome
  /** How many times over it takes the damage, in a mode that deals hit points. */
  multiplier?: number
}

export interface DamageRule {
  /** A budget of Hit Dice, or hit points dealt to all. */
  kind: 'budget' | 'hit-points'
  /** How many d6, before bonus dice. */
  dice(level: number): number
  /** What is added to them, before bonuses. */
  parts(level: number, charisma: number): Part[]
  least: number
}

export interface ModeRule {
  id: Mode
  /** "Rebuke". */
  label: string
  /** As in "Maerwen rebukes undead". */
  verb: string
  help: string
  energy: Energy
  /** The effect whose bearers the turner may choose to skip. */
  skips: Effect | null
  /** Whether greater turning counts. */
  greater: boolean
  /** Null where the check is rolled alone. */
  damage: DamageRule | null
  /** Any further reason for which a creature is no candidate. */
  excludes?(creature: Creature): Reason | null
  /** The heaviest creature affected, in a mode where the check sets one. */
  reach?(roll: Roll): number
  decide(creature: Creature, roll: Roll): Verdict
}

export interface RuleSet {
  id: RulesId
  name: string
  origin: string
  summary: string
  period: Period
  /** The kinds affected, unless the turner has a list of their own. */
  targets: readonly string[]
  /** Whether each faith lists the kinds that it holds unholy. */
  faithsChooseTargets: boolean
  /** Where Improved Turning's +1 lands. */
  improvedTurning: 'level' | 'check'
  levelInCheck: boolean
  /** The first is the default. */
  modes: readonly [ModeRule, ...ModeRule[]]
  /** Whether the modes are rival uses of one roll, to be weighed side by side. */
  rivalModes: boolean
  /** The rulings that belong to it, each with its default. */
  rulings: Partial<Rulings>
  /** The maximum for a period, before bonuses. */
  uses(turner: Turner): Total
  weight(creature: Creature, rulings: Rulings): Weight
  /** Who gets a Will save, and against what. */
  save: { kinds: readonly string[]; dc(roll: Roll): number } | null
  /** What a turned creature must do, given the turner's name. */
  turnedDuty(turner: string): string
}
