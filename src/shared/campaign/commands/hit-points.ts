import * as z from 'zod'
import { HitPoints } from '../../model/basics'
import { LIMITS } from '../../model/limits'
import { anywhere, command, Ids } from './command'

export const hitPointCommands = [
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
