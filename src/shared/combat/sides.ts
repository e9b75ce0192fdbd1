import type { Campaign } from '../model/campaign'
import { commanderOf } from './conditions'
import type { Being } from './creatures'

/** A character, or a creature that one of them commands. */
export function isOfParty({ party }: Campaign, { character, vitals }: Being): boolean {
  const commander = commanderOf(vitals)
  return character !== null || party.some(({ id }) => id === commander)
}
