import type { Campaign } from '@shared/model/campaign'
import type { Encounter } from '@shared/model/encounter'
import { Lazy, type ComponentImport } from './lazy.svelte'

export interface FightProps {
  campaign: Campaign
  encounter: Encounter
}

/** Something that takes over the right of the encounter screen. `fight.show(id)` opens it. */
export interface Pane {
  load: ComponentImport<FightProps>
  /** While this is false the pane gives way to the creature's: its subject is gone. */
  applies?: () => boolean
  /** It stays open while the DM selects creatures. Any pane closes when the turn passes. */
  outlastsSelection?: boolean
}

const registry = new Map<string, Pane & { view: Lazy<FightProps> }>()

export function registerPanes(panes: Record<string, Pane>): void {
  for (const [id, pane] of Object.entries(panes)) registry.set(id, { ...pane, view: new Lazy(pane.load) })
}

export function paneOf(id: string | null): (Pane & { view: Lazy<FightProps> }) | undefined {
  return id === null ? undefined : registry.get(id)
}
