import * as z from 'zod'
import { Id } from '../model/basics'
import { Mode, Pool } from '../model/rules'

/** What the DM chooses before the dice are rolled. */
export const AttemptChoice = z.object({
  turnerId: Id,
  pool: Pool.optional(),
  mode: Mode.optional(),
  greater: z.boolean().optional(),
  skipAffected: z.boolean().optional(),
  /** The DM accepted the penalty for a nightshade nearby. */
  nightshade: z.boolean().optional(),
})
export type AttemptChoice = z.infer<typeof AttemptChoice>
