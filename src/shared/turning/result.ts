import type { Total } from '../combat/totals'
import type { Mode, Outcome } from '../model/rules'
import type { AttemptDice } from './attempt'
import type { Ending } from './effects'
import type { Reason, RolledSave } from './reasons'
import type { AmountRule, TurningSave } from './rule-set'

export interface TargetResult {
  id: string
  name: string
  hitDice: number
  candidate: boolean
  outcome: Outcome
  /** The rule's own outcome, where the DM has put another in its place. */
  byRule: Outcome | null
  /** Why the rule gives what it does. */
  reasons: Reason[]
  /** What the budget paid for it. */
  paid: number
  /** Hit points rolled against it, after its save and resistance, and not capped by what it has. */
  damage: number
  healing: number
  save: RolledSave | null
  /** Null for an outcome that is over at once. */
  ending: Ending | null
}

export interface Budget {
  total: number
  spent: number
  /** In the order of the sweep. */
  payments: { id: string; name: string; cost: number; outcome: Outcome }[]
}

export interface AttemptResult {
  mode: Mode
  /** Asked for, and counting in this mode. */
  greater: boolean
  dice: AttemptDice
  level: Total
  /** Null where none is rolled. */
  check: Total | null
  /** In a mode with no check, where one DC serves for every creature. */
  saveDc: (Total & { save: TurningSave }) | null
  /** The heaviest creature affected, where the check sets one. It is also the weight that a bolstering gives. */
  reach: number | null
  amount: (Total & Pick<AmountRule, 'as'>) | null
  /** Null where the mode spends none. */
  budget: Budget | null
  /** In the order of the input. */
  creatures: TargetResult[]
  /** The same: the candidates in the order of the sweep, then the others. */
  swept: TargetResult[]
}
