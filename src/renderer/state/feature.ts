import type { Component } from 'svelte'
import type { Action } from './actions'
import type { Catalogue } from './catalogues'
import type { FileTaker } from './files'
import type { Pane } from './panes'
import type { Fillers } from './slots'

export type ScreenId = 'encounters' | 'party' | 'bestiary' | 'history' | 'odds' | 'rules' | 'settings'

/** What `features/<name>/feature.ts` exports by default. It loads at launch, so it imports nothing large. */
export interface Feature {
  screens?: Partial<Record<ScreenId, () => Promise<{ default: Component }>>>
  actions?: Action[]
  catalogue?: Catalogue
  /** By id, for the right of the encounter screen. */
  panes?: Record<string, Pane>
  /** What it adds to other features' screens. */
  slots?: Fillers
  /** Files that are its own when they are dropped on the window. Any other is read for monsters. */
  takesFile?: FileTaker
  /** Always mounted, with or without a campaign. */
  overlay?: Component
}
