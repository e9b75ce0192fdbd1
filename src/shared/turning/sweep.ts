import type { Outcome } from '../model/rules'
import type { Verdict } from './rule-set'
import type { Setup } from './setup'

/** What the sweep made of a verdict. */
export type Fate = 'stands' | 'unpaid' | 'budget-lost' | 'command-full'

/** The sweep's state as it meets one candidate. One object serves a whole sweep, so keep no hold of it. */
export interface Step {
  /** Among the candidates. */
  index: number
  fate: Fate
  /** Before any Will save. */
  outcome: Outcome
  /** Hit points. */
  damage: number
  /** Hit Dice left in the budget, after this candidate. */
  left: number
  /** Plain Hit Dice under command, after this candidate. */
  commanded: number
}

/**
 * Goes through the candidates in order, spending `amount` as a budget or dealing it as hit points.
 * The odds run this thousands of times, which is why it reports through `visit` and builds no list.
 */
export function sweep(
  setup: Setup,
  verdicts: readonly Verdict[],
  amount: number,
  visit: (step: Step) => void,
): void {
  const { candidates, attempt, level } = setup
  const wastes = setup.rulings.leftover === 'wasted'
  const { commanded } = attempt.turner
  const step: Step = { index: 0, fate: 'stands', outcome: 'unaffected', damage: 0, left: amount, commanded }
  let lost = false

  for (; step.index < verdicts.length; step.index++) {
    const { outcome, cost, unpaid, multiplier } = verdicts[step.index]!
    const { hitDice, hp } = candidates[step.index]!
    step.fate = 'stands'
    step.outcome = outcome
    step.damage = amount * (multiplier ?? 0)

    if (cost > 0 && (lost || cost > step.left)) {
      step.fate = lost ? 'budget-lost' : 'unpaid'
      step.outcome = unpaid ?? 'unaffected'
      lost = wastes
    } else {
      step.left -= cost
      if (outcome === 'damaged' && hp !== null && step.damage >= hp) step.outcome = 'destroyed'
      else if (outcome === 'commanded' && step.commanded + hitDice <= level.value) step.commanded += hitDice
      else if (outcome === 'commanded') {
        step.fate = 'command-full'
        step.outcome = 'rebuked'
      }
    }
    visit(step)
  }
}
