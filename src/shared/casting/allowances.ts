import type { Vitals } from '../model/vitals'

/** So many uses of something, and how many are gone. `Vitals.spent` holds the count under its key. */
export interface Charges {
  key: string
  most: number
  spent: number
}

/** More uses than this are shown as a figure. */
export const MOST_TICKS = 12

const SLOW_TO_RETURN = / per (week|month|year)$/

export function allowanceOf(vitals: Vitals | undefined, key: string, most: number): Charges {
  return { key, most, spent: Math.min(most, vitals?.spent[key] ?? 0) }
}

export function isUsedUp(allowance: Charges | null): boolean {
  return allowance !== null && allowance.spent >= allowance.most
}

/** A new day gives back all but what comes by the week, the month or the year. */
export function refill(vitals: Vitals): void {
  for (const key of Object.keys(vitals.spent)) if (!SLOW_TO_RETURN.test(key)) delete vitals.spent[key]
}
