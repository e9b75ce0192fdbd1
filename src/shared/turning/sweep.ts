import type { Outcome } from '../model/rules'
import type { Setup } from './setup'
import type { Decision } from './verdict'

/** The sweep's state as it meets one candidate. One object serves a whole sweep, so keep no hold of it. */
export interface SweepStep {
  /** Among the candidates. */
  index: number
  /** What the sweep made of the verdict. */
  fate: 'stands' | 'unpaid' | 'budget-lost' | 'command-full'
  /** Before any save. */
  outcome: Outcome
  /** What is left of the budget, after this candidate. */
  left: number
  /** Plain Hit Dice under command, after this candidate. */
  commanded: number
}

/**
 * Goes through the candidates in order, spending the budget and filling the command limit.
 * The odds run this thousands of times, which is why it reports through `visit` and builds no list.
 */
export function sweep(
  setup: Setup,
  verdicts: readonly Decision[],
  budget: number,
  visit: (step: SweepStep) => void,
): void {
  const { candidates, attempt, commandLimit, mode } = setup
  const wastes = setup.rulings.leftover === 'wasted'
  const { commanded } = attempt.turner
  const step: SweepStep = { index: 0, fate: 'stands', outcome: 'unaffected', left: budget, commanded }
  let lost = false

  for (; step.index < verdicts.length; step.index++) {
    const { outcome, cost, unpaid } = verdicts[step.index]!
    const { hitDice } = candidates[step.index]!
    step.fate = 'stands'
    step.outcome = outcome

    if (cost > 0 && (lost || cost > step.left)) {
      step.fate = lost ? 'budget-lost' : 'unpaid'
      step.outcome = unpaid
      lost = wastes
    } else {
      step.left -= cost
      if (outcome === 'commanded' && step.commanded + hitDice <= commandLimit) step.commanded += hitDice
      else if (outcome === 'commanded') {
        step.fate = 'command-full'
        step.outcome = mode.noRoom
      }
    }
    visit(step)
  }
}
