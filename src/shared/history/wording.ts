import type { LedgerEntry } from '../model/history'
import type { Mode, Pool } from '../model/rules'
import { capitalised, counted } from '../text/format'

export const MODE_NAMES: Record<Mode, string> = {
  turn: 'Turn',
  rebuke: 'Rebuke',
  dispel: 'Dispel turning',
  bolster: 'Bolster',
  drive: 'Drive off',
  destroy: 'Destroy',
  weaken: 'Weaken',
  expose: 'Expose',
}

export function poolName(pool: Pool): string {
  return pool === 'undead' ? 'Undead' : `${capitalised(pool)} domain`
}

/** What was done: "Turn, greater", a feat's name, "Given back by hand". */
export function deedOf({ attempt, kind, feat, uses, greater, pool }: LedgerEntry): string {
  const byHand = uses < 0 ? 'Given back by hand' : 'Spent by hand'
  const deed = attempt ? MODE_NAMES[attempt.mode] : kind === 'feat' ? (feat ?? 'Divine feat') : byHand
  return [deed, greater && 'greater turning', pool !== 'undead' && poolName(pool)].filter(Boolean).join(', ')
}

/** "1 use", "2 uses back". */
export function usesText(uses: number): string {
  return uses < 0 ? `${counted(-uses, 'use')} back` : counted(uses, 'use')
}

/** "Day 14", or "Day 14: Midwinter". */
export function dayTitle(day: number, label: string): string {
  return label ? `Day ${day}: ${label}` : `Day ${day}`
}
