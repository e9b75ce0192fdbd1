import * as z from 'zod'
import { Experience, Id, Name, Notes } from '../../model/basics'
import { Encounter } from '../../model/encounter'
import { Monster } from '../../model/monster'
import { ModifierSet } from '../../model/turning-ability'
import { command, D20, Ids, inEncounter } from './command'

export const encounterCommands = [
  command('createEncounter', { name: Name, withParty: z.boolean().optional(), adventureId: Id.optional() }),
  command('editEncounter', {
    ...inEncounter,
    name: Name.optional(),
    notes: Notes.optional(),
    site: ModifierSet.optional(),
  }),
  command('measureFrom', { ...inEncounter, turnerId: Id.nullable() }),
  command('duplicateEncounter', inEncounter),
  command('deleteEncounter', inEncounter),
  command('startEncounter', {
    ...inEncounter,
    surprise: z.boolean().optional(),
    /** By commander: the initiative die of the servants that come along. */
    servantRolls: z.record(Id, D20).optional(),
  }),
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
