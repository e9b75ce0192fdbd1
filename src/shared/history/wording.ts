import type { LedgerEntry, RecordedAttempt } from '../model/history'
import type { Rules } from '../model/rule-set'
import { capitalised, counted } from '../text/format'
import { inUsualOrder, isBuiltIn, OUTCOMES, poolLabel, ruleSetOf, type RuleSet } from '../turning'

function builtIn({ rules }: RecordedAttempt): RuleSet | null {
  return isBuiltIn(rules) ? ruleSetOf(rules) : null
}

export function rulesNameOf(attempt: RecordedAttempt): string {
  return attempt.rulesName ?? builtIn(attempt)?.name ?? attempt.rules
}

function modeLabel(attempt: RecordedAttempt): string {
  const { mode } = attempt
  return (
    attempt.modeLabel ?? builtIn(attempt)?.modes.find(({ id }) => id === mode)?.label ?? capitalised(mode)
  )
}

/** The modes that a recorded attempt can be corrected to: its rule set's, where that is still at hand, and its own. */
export function modesOnRecord(attempt: RecordedAttempt, current: Rules): { id: string; label: string }[] {
  const ruleSet = ruleSetOf(current).id === attempt.rules ? ruleSetOf(current) : builtIn(attempt)
  const own = { id: attempt.mode, label: modeLabel(attempt) }
  const modes = (ruleSet?.modes ?? []).map(({ id, label }) => (id === own.id ? own : { id, label }))
  return modes.includes(own) ? modes : [own, ...modes]
}

/** What was done: "Turn, greater", a feat's name, "Given back by hand". */
export function deedOf({ attempt, kind, feat, uses, greater, pool }: LedgerEntry): string {
  const byHand = uses < 0 ? 'Given back by hand' : 'Spent by hand'
  const deed = attempt ? modeLabel(attempt) : kind === 'feat' ? (feat ?? 'Divine feat') : byHand
  return [deed, greater && 'greater turning', pool !== 'undead' && poolLabel(pool)].filter(Boolean).join(', ')
}

/** "1 use", "2 uses back". */
export function usesText(uses: number): string {
  return uses < 0 ? `${counted(-uses, 'use')} back` : counted(uses, 'use')
}

/** "Day 14", or "Day 14: Midwinter". */
export function dayTitle(day: number, label: string): string {
  return label ? `Day ${day}: ${label}` : `Day ${day}`
}

/** A turning's own outcomes, and any condition that the campaign's rule set gives. */
export function outcomesOnOffer(rules: Rules, ...more: string[]): string[] {
  const given = ruleSetOf(rules).modes.flatMap(({ consequences }) =>
    consequences.map(({ outcome }) => outcome),
  )
  return inUsualOrder([...OUTCOMES, ...given, ...more])
}
