import * as z from 'zod'
import { CIRCUMSTANCES, type Circumstance } from '../../combat/circumstances'
import { Bonus, Id } from '../../model/basics'
import { LastAttack } from '../../model/encounter'
import { LIMITS } from '../../model/limits'
import { Trait } from '../../model/monster'
import { anywhere, command, Crowd, Ids, inEncounter, TableThrows } from './command'

export const attackCommands = [
  command('attack', {
    ...inEncounter,
    /** Each deals its blows out among its targets. One with no routine makes the blow that `called` describes. */
    attackers: Crowd(LastAttack.extend({ id: Id, targetIds: Ids })).min(1),
    /** The DM's word, for or against, in place of what follows from where they stand. */
    circumstances: z
      .partialRecord(z.enum(Object.keys(CIRCUMSTANCES) as Circumstance[]), z.boolean())
      .optional(),
    bonus: Bonus.optional(),
    /** A target for one blow, by the blow's key. */
    aims: z.record(z.string().max(LIMITS.name), Id).optional(),
    /** Each of these has its turn in order, beginning with whoever is up, and attacks in it. */
    packIds: Crowd(Id).optional(),
    throws: TableThrows,
  }),
  command('deliver', {
    ...anywhere,
    ids: Ids,
    /** "8d6 fire ref 17", "fort 14 or stunned 1 round". */
    line: z.string().max(LIMITS.line),
    /** Those that take half, with no roll. */
    halved: Crowd(Id).optional(),
    /** What a bare number is. */
    as: z.enum(['damage', 'nonlethal', 'healing', 'temporary']).optional(),
    /** Whose special attack it is, and what its stat block says of that besides the line. */
    sourceId: Id.optional(),
    trait: Trait.optional(),
    throws: TableThrows,
  }),
] as const
