import * as z from 'zod'
import { Experience, Id, Name, Notes } from '../../model/basics'
import { Encounter } from '../../model/encounter'
import { Monster } from '../../model/monster'
import { ModifierSet } from '../../model/turning-ability'
import { command, Ids, inEncounter } from './command'

export const encounterCommands = [
  command('createEncounter', { name: Name, withParty: z.boolean().optional() }),
  command('editEncounter', {
    ...inEncounter,
    name: Name.optional(),
    notes: Notes.optional(),
    site: ModifierSet.optional(),
  }),
  command('duplicateEncounter', inEncounter),
  command('deleteEncounter', inEncounter),
  command('startEncounter', { ...inEncounter, surprise: z.boolean().optional() }),
  command('endEncounter', {
    ...inEncounter,
    /** By character. */
    experience: z.record(Id, Experience).optional(),
    treasure: Notes.optional(),
    /** Survivors, and the encounter that they go on to. Null is a new one. */
    sendOn: z.object({ ids: Ids, toId: Id.nullable() }).optional(),
  }),
  command('resetEncounter', inEncounter),
  command('rerunEncounter', { encounter: Encounter }),
  command('updateMonster', { ...inEncounter, monster: Monster }),
] as const
