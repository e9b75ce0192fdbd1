import type { Campaign } from '../model/campaign'
import { commanderOf } from './conditions'
import type { Being } from './creatures'
import type { Character } from '../model/character'
import type { Encounter } from '../model/encounter'

/** A character, or a creature that one of them commands. */
export function isOfParty({ party }: Campaign, { character, vitals }: Being): boolean {
  const commander = commanderOf(vitals)
  return character !== null || party.some(({ id }) => id === commander)
}

/** Those in a prepared encounter whose servants will join it when it starts. */
export function commandersIn({ party }: Campaign, { status, combatants }: Encounter): Character[] {
  return status === 'prepared'
    ? party.filter(({ id, servants }) => servants.length > 0 && id in combatants)
    : []
}
