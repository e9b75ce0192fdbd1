import * as z from 'zod'
import { Id, Name } from '../../model/basics'
import { Span } from '../../model/vitals'
import { anywhere, command, Ids, inEncounter } from './command'

export const conditionCommands = [
  command('addCondition', {
    ...anywhere,
    ids: Ids,
    name: Name,
    span: Span,
    amount: z.int().min(1).max(200).optional(),
    /** Kept off the player window. */
    secret: z.boolean().optional(),
  }),
  command('editCondition', {
    ...anywhere,
    id: Id,
    conditionId: Id,
    span: Span.optional(),
    amount: z.int().min(1).max(200).optional(),
    secret: z.boolean().optional(),
  }),
  command('removeCondition', { ...anywhere, id: Id, conditionId: Id }),
  command('logRoll', { ...inEncounter, id: Id, text: z.string().min(1).max(2000) }),
] as const
