import * as z from 'zod'
import { HitPoints, Id } from '../../model/basics'
import { LIMITS } from '../../model/limits'
import { anywhere, command, Crowd, Ids } from './command'

export const hitPointCommands = [
  command('damage', {
    ...anywhere,
    ids: Ids,
    amount: HitPoints,
    /** Those who saved for half. */
    halved: Crowd(Id).optional(),
    nonlethal: z.boolean().optional(),
  }),
  command('heal', { ...anywhere, ids: Ids, amount: HitPoints, halved: Crowd(Id).optional() }),
  command('setHitPoints', {
    ...anywhere,
    ids: Ids,
    hp: z.int().min(-LIMITS.hitPoints).max(LIMITS.hitPoints).optional(),
    maxHp: HitPoints.min(1).optional(),
    temporary: HitPoints.optional(),
    nonlethal: HitPoints.optional(),
  }),
  command('stabilise', { ...anywhere, ids: Ids }),
] as const
