import type { Effect } from './attempt'

/** What a creature costs, and what that is made of. */
export interface Weight {
  value: number
  hitDice: number
  /** As much of its turn resistance as counts. */
  resistance: number
  bolstered: boolean
}

/** Why a creature fared as it did. wording.ts turns these into sentences. */
export type Reason =
  // Not a candidate
  | { kind: 'wrong-kind'; targets: readonly string[] }
  | { kind: 'immune' | 'divine' | 'cover' | 'concealed' | 'not-turned' }
  | { kind: 'out-of-range'; distance: number; range: number }
  | { kind: 'already'; effect: Effect }
  // The roll
  | { kind: 'too-heavy' | 'in-reach' | 'bolstered' | 'strong-enough'; weight: Weight; limit: number }
  | { kind: 'dc'; met: boolean; dc: number; check: number; hitDice: number; resistance: number }
  | { kind: 'dispel'; met: boolean; turningCheck: number | null; check: number }
  | { kind: 'outclassed'; level: number; strictly: boolean }
  | { kind: 'far-below' | 'far-above'; weight: Weight; level: number; gap: number }
  | { kind: 'greater' | 'natural-20' }
  // The sweep
  | { kind: 'unpaid'; cost: number; left: number }
  | { kind: 'budget-lost' | 'overflow' }
  | { kind: 'command-full'; commanded: number; limit: number }
  | { kind: 'hit-points'; damage: number; hp: number | null }
  | { kind: 'save'; saved: boolean; face: number; total: number; dc: number }
