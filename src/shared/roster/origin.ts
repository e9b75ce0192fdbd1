import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import { likelyTurner, turnersOf } from '../turners/turners'

/**
 * Whom the list measures from. Null is the whole party, which serves until the turners stand apart. The turner of an
 * open attempt comes before the DM's choice, so that the list and the result never give two distances.
 */
export function originOf(
  campaign: Campaign,
  encounter: Encounter,
  attemptingId: string | null,
): string | null {
  const { origin, placement, combatants } = encounter
  const apart = placement !== null || Object.values(combatants).some(({ distances }) => distances.length > 0)
  if (attemptingId && (apart || origin?.turnerId || combatants[attemptingId]?.kind === 'monster'))
    return attemptingId
  if (
    origin &&
    (origin.turnerId === null || turnersOf(campaign, encounter).some(({ id }) => id === origin.turnerId))
  )
    return origin.turnerId
  return apart ? (likelyTurner(campaign, encounter)?.id ?? null) : null
}
