import type { Condition } from '../model/vitals'
import { APPROACH_FEET } from '../turning'

/** Whether a move of the turner's own is an approach. Standing near is none. */
export function isApproach(feetBefore: number, feetAfter: number): boolean {
  return feetAfter < feetBefore && feetAfter <= APPROACH_FEET
}

/** A turning that was put on by hand belongs to any turner. */
export function breaksOnApproach({ kind, turning }: Condition, turnerId: string): boolean {
  return (turning?.approachEnds ?? kind === 'turned') && (turning?.turnerId ?? turnerId) === turnerId
}
