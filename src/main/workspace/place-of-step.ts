import type { Campaign } from '@shared/model/campaign'
import type { Place } from '@shared/model/settings'

/** Where the DM can see what an undo or a redo has just done, given where the step was first made. */
export function placeToShow(made: Place, now: Place, before: Campaign, after: Campaign): Place {
  // The day and the name stand in the sidebar of every screen.
  if (before.day !== after.day || before.name !== after.name) return now
  const has = ({ encounters }: Campaign, id: string | null): boolean =>
    encounters.some((each) => each.id === id)
  const returned = after.encounters.find(({ id }) => !has(before, id))
  const fromList = made.screen === 'encounters' && !has(after, made.encounterId)
  if (returned && !fromList) return { screen: 'encounters', encounterId: returned.id }
  return made.screen === 'encounters' ? made : { ...now, screen: made.screen }
}
