import * as z from 'zod'
import { Id } from '../../model/basics'
import { LIMITS } from '../../model/limits'
import { anywhere, command } from './command'

const Label = z.string().max(LIMITS.name * 2)
const Count = z.int().min(0).max(LIMITS.hitPoints)
const Allowance = z.object({ key: z.string().max(LIMITS.line * 2), most: Count, spent: Count })

export const castingCommands = [
  /** Ticks or clears the boxes of a spell, a power or a counter, with no more done. */
  command('setSpent', { ...anywhere, id: Id, name: Label, allowance: Allowance }),
] as const
