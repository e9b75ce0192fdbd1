import type { RecordedAttempt, RecordedOutcome } from '../model/history'

const CORRECTED = 'Corrected by the DM.'

/** An attempt as the DM retyped it, less whatever the change has made untrue. */
export function corrected(before: RecordedAttempt | null, typed: RecordedAttempt): RecordedAttempt {
  if (!before) return typed
  const sameRoll = (['mode', 'level', 'd20', 'check', 'damageRoll'] as const).every(
    (figure) => before[figure] === typed[figure],
  )
  return sameRoll ? typed : { ...typed, working: [], scenario: null }
}

/** The engine's reason does not explain an outcome that the DM chose; choosing the old one brings it back. */
export function withOutcome(
  creature: RecordedOutcome,
  outcome: RecordedOutcome['outcome'],
  recorded: RecordedOutcome | undefined,
): RecordedOutcome {
  if (!recorded) return { ...creature, outcome }
  const { reason, overruled, damage } = recorded
  if (outcome === recorded.outcome) return { ...creature, outcome, reason, overruled, damage }
  const stillHurt = outcome === 'damaged' || outcome === 'destroyed'
  return {
    ...creature,
    outcome,
    reason: reason && CORRECTED,
    overruled: true,
    damage: stillHurt ? damage : 0,
  }
}
