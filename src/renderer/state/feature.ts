import type { Component } from 'svelte'
import type { Action } from './actions'

export type ScreenId = 'encounters' | 'party' | 'bestiary' | 'history' | 'odds' | 'rules' | 'settings'

/** What `features/<name>/feature.ts` exports by default. It loads at launch, so it imports nothing large. */
export interface Feature {
  screens?: Partial<Record<ScreenId, () => Promise<{ default: Component }>>>
  actions?: Action[]
  /** Always mounted, with or without a campaign. */
  overlay?: Component
}
