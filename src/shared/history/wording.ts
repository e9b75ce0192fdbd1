import type { LedgerEntry, RecordedAttempt } from '../model/history'
import { capitalised, counted } from '../text/format'
import { poolLabel, ruleSetOf } from '../turning'

function modeLabel({ rules, mode }: RecordedAttempt): string {
  return ruleSetOf(rules).modes.find(({ id }) => id === mode)?.label ?? capitalised(mode)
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
