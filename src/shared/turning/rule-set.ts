import type { Band, BandTest, Consequence, ModeData, RuleSetData } from '../model/rule-set'
import type { Mode, Outcome, Rulings } from '../model/rules'
import type { Formula } from './formula/formula'
import type { Term } from './formula/terms'

// A rule set as the compiler leaves it: its formulas read, and its defaults filled in.

export type Period = RuleSetData['uses']['per']
export type Polarity = ModeData['energy']
export type TurningSave = NonNullable<ModeData['save']>['kind']

/** What is wrong with a rule set, and at which of its fields. */
export interface RuleProblem {
  path: readonly (string | number)[]
  message: string
}

export interface ConsequenceRule {
  outcome: Outcome
  /** In rounds. Null for an outcome that is over at once. */
  lasts: Formula | 'encounter' | 'removed' | null
  approachEnds: boolean
  keepsAway: boolean
  savesAgain: NonNullable<Consequence['savesAgain']> | null
  duty: string | null
}

export interface TestRule extends Omit<BandTest, 'value'> {
  value: Formula
  /** A test that the game has its own words for: weight against half the level, or a gap between the two. */
  shape: { kind: 'double' } | { kind: 'far-below' | 'far-above'; gap: number } | null
}

export interface BandRule extends ConsequenceRule {
  gate: NonNullable<Band['gate']>
  tests: TestRule[]
  kinds: readonly string[] | null
  /** Null where no budget is spent. */
  cost: Formula | null
  times: number
  plus: Formula | null
  saved: ConsequenceRule | null
  failedBadly: (ConsequenceRule & { by: number }) | null
}

/** `check` is all that the rule adds to the d20. */
export type GateRule = { check: Formula } & (
  { kind: 'table' | 'bolster'; reach: Formula } | { kind: 'dc'; dc: Formula } | { kind: 'dispel' }
)

export interface SaveRule extends Required<
  Pick<NonNullable<ModeData['save']>, 'kind' | 'success' | 'addsResistance'>
> {
  dc: Formula
  /** Null where everyone gets one. */
  kinds: readonly string[] | null
}

export interface AmountRule extends Required<Omit<NonNullable<ModeData['amount']>, 'formula'>> {
  formula: Formula
}

export interface GreaterRule {
  always: boolean
  outcome: Outcome | null
  times: number
  undeadOnly: boolean
  adds: Formula | null
  ignoresResistance: boolean
}

export interface ModeRule {
  id: Mode
  /** "Rebuke". */
  label: string
  /** As in "Maerwen rebukes undead". */
  verb: string
  help: string
  energy: Polarity
  living: boolean
  /** It does creatures nothing but good. */
  helps: boolean
  /** The effect whose bearers the turner may choose to skip. */
  skips: Outcome | null
  /** The effect whose bearers are always left out. */
  excludes: Outcome | null
  /** Null where no check is rolled. */
  gate: GateRule | null
  save: SaveRule | null
  amount: AmountRule | null
  /** The first that fits a creature decides. */
  bands: readonly BandRule[]
  noRoom: Outcome
  /** Null where the Sun domain does nothing. */
  greater: GreaterRule | null
  /** The level counts in the check, or with no check in the save's DC, so a lost level is felt there already. */
  levelInCheck: boolean
  /** Every term that it names. */
  terms: ReadonlySet<Term>
  /** All that its bands can give. */
  consequences: readonly ConsequenceRule[]
}

export interface RuleSet
  extends
    Pick<RuleSetData, 'id' | 'name' | 'classes' | 'improvedTurning' | 'targets'>,
    Required<
      Pick<
        RuleSetData,
        'origin' | 'summary' | 'faithsChooseTargets' | 'selective' | 'rivalModes' | 'resistanceAddsWeight'
      >
    > {
  /** What it was compiled from. */
  data: RuleSetData
  /** Nobody can turn under a rule set that has any. */
  problems: readonly RuleProblem[]
  period: Period
  uses: { formula: Formula; least: number; extraTurning: number }
  /** In feet. */
  range: Formula
  /** In plain Hit Dice. */
  commandLimit: Formula
  /** A mode of its own bolsters, so a bolstering counts. */
  bolsters: boolean
  /** The rulings that bear on it, each with its default. */
  rulings: Partial<Rulings>
  /** The first is the default. */
  modes: readonly [ModeRule, ...ModeRule[]]
}
