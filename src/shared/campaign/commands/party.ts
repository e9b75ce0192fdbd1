import { Id } from '../../model/basics'
import { CharacterSheet } from '../../model/character'
import { command } from './command'

export const partyCommands = [
  command('addCharacter', { sheet: CharacterSheet }),
  command('editCharacter', { id: Id, sheet: CharacterSheet }),
  command('removeCharacter', { id: Id }),
  command('healParty', {}),
] as const
