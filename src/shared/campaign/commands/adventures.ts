import * as z from 'zod'
import { Id, Name, Notes } from '../../model/basics'
import { command, inEncounter } from './command'

export const adventureCommands = [
  command('createAdventure', { name: Name, encounterIds: z.array(Id).optional() }),
  command('editAdventure', { adventureId: Id, name: Name.optional(), notes: Notes.optional() }),
  /** Its encounters stay. */
  command('deleteAdventure', { adventureId: Id }),
  /** A null adventure takes it out. Without a place, it goes last. */
  command('placeEncounter', { ...inEncounter, adventureId: Id.nullable(), place: z.int().min(0).optional() }),
] as const
