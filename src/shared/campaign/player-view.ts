import type { Campaign } from '../model/campaign'

export interface PlayerRow {
  key: string
  name: string
  active: boolean
  inParty: boolean
  /** Dead or destroyed. */
  out: boolean
  /** A word, never a figure. */
  health: string
  conditions: string[]
}

/** All that the players may see. */
export interface PlayerView {
  /** Null while no fight is under way. */
  fight: { round: string; order: PlayerRow[] } | null
  uses: { name: string; pool: string; left: number; most: number }[]
}

export function playerView(campaign: Campaign | null, encounterId: string | null): PlayerView {
  const encounter = campaign?.encounters.find(({ id }) => id === encounterId)
  return { fight: encounter ? { round: `Round ${encounter.round}`, order: [] } : null, uses: [] }
}
