import type { Outcome } from '../model/rules'
import type { Target } from './attempt'
import { resistanceToDamage, type TurningSaveResult } from './saves'
import type { Setup } from './setup'
import type { Decision } from './verdict'

/** What becomes of a creature in the end. */
export interface Strike {
  outcome: Outcome
  /** Hit points dealt or healed, not capped by what it has. */
  points: number
}

/** What a blow of so many hit points leaves of a creature. Null if it still stands, or nobody knows. */
export function fallOf(
  { mode }: Pick<Setup, 'mode'>,
  { hp, turnsToMist }: Target,
  damage: number,
): Outcome | null {
  // The living are left to the rules of dying.
  if (mode.living || hp === null || damage < hp) return null
  return turnsToMist ? 'mist' : 'destroyed'
}

/** `swept` is the outcome that the budget and the command limit have left it. */
export function strikeOf(
  setup: Setup,
  target: Target,
  verdict: Decision,
  swept: Outcome,
  amount: number,
  save: TurningSaveResult,
): Strike {
  const { mode } = setup
  const made = save === 'made'
  const outcome = made ? verdict.ifSaved : save === 'badly' ? verdict.band!.failedBadly!.outcome : swept
  const idle = outcome === 'unaffected' || outcome === 'destroyed' || (made && mode.save!.success !== 'half')
  if (!mode.amount || mode.amount.as === 'budget' || idle)
    return { outcome: outcome === 'damaged' ? 'unaffected' : outcome, points: 0 }

  const whole = Math.max(0, Math.floor(amount * verdict.times) + verdict.plus)
  if (mode.amount.as === 'healing') return { outcome, points: whole }
  const points = Math.max(0, (made ? Math.floor(whole / 2) : whole) - resistanceToDamage(setup, target))
  const standing = outcome === 'damaged' && points === 0 ? 'unaffected' : outcome
  return { outcome: fallOf(setup, target, points) ?? standing, points }
}
