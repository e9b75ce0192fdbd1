import type { Mode, Outcome, RulesId } from '../model/rules'
import type { AttemptDice } from './attempt'
import type { Reason } from './reasons'
import type { Total } from '../combat/totals'

export interface CreatureResult {
  id: string
  name: string
  hitDice: number
  candidate: boolean
  outcome: Outcome
  reasons: Reason[]
  /** Hit Dice that the budget paid for it. */
  paid: number
  /** Hit points rolled against it, not capped by what it has. */
  damage: number
  /** The Will save that it rolled. */
  save: { dc: number; face: number; total: number; saved: boolean } | null
}

export interface Budget {
  total: number
  spent: number
  /** In the order of the sweep. */
  payments: { id: string; name: string; cost: number; outcome: Outcome }[]
}

export interface AttemptResult {
  rules: RulesId
  mode: Mode
  /** Asked for, and counting in this mode. */
  greater: boolean
  dice: AttemptDice
  level: Total
  check: Total
  /** The heaviest creature affected, where the check sets one. It is also the weight that a bolstering gives. */
  reach: number | null
  /** The budget or the hit points. Null where the check is rolled alone. */
  damage: Total | null
  /** Null where the mode spends none. */
  budget: Budget | null
  /** In the order of the input. */
  creatures: CreatureResult[]
  /** The same: the candidates in the order of the sweep, then the others. */
  swept: CreatureResult[]
}
