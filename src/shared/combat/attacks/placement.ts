import type { Campaign } from '../../model/campaign'
import type { Encounter } from '../../model/encounter'
import type { Circumstance } from '../circumstances'
import type { Creature } from '../creatures'

/** What follows from where an attacker and its target stand. The DM's word in the pane comes before it. */
export interface Placement {
  circumstances: Circumstance[]
  /** Why the blow should not be possible: "behind total cover". It is a warning, and stops nothing. */
  hindrance: string | null
}

export interface Standoff {
  campaign: Campaign
  encounter: Encounter
  attacker: Creature
  target: Creature
  range: 'melee' | 'ranged'
}

export function placementOf({ target: { combatant } }: Standoff): Placement {
  return {
    circumstances: combatant.totalConcealment ? ['total concealment'] : [],
    hindrance: combatant.totalCover ? 'behind total cover' : null,
  }
}
