import { produce } from 'immer'
import { creaturesOf, encounterOf } from '../combat/creatures'
import type { Campaign } from '../model/campaign'
import { hasRoomFor } from '../combat/order'
import { commandersIn } from '../combat/sides'
import type { Encounter } from '../model/encounter'
import { bringServants } from './handlers/servants'

/** The encounter with everyone whom its start will bring, for whatever looks ahead: odds, paper and a first turning. */
export function asItStarts(
  campaign: Campaign,
  encounter: Encounter,
): { campaign: Campaign; encounter: Encounter } {
  const coming = commandersIn(campaign, encounter).flatMap(({ servants }) => servants).length
  if (coming === 0 || !hasRoomFor(encounter, coming)) return { campaign, encounter }
  const joined = produce(campaign, (draft) => {
    const starting = encounterOf(draft, encounter.id)
    for (const { character } of creaturesOf(draft, starting))
      if (character) bringServants(draft, starting, character)
  })
  return { campaign: joined, encounter: encounterOf(joined, encounter.id) }
}
