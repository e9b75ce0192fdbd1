import * as z from 'zod'
import { Bonus, Id, Name } from '../../model/basics'
import { LIMITS } from '../../model/limits'
import { CasterLevel } from '../../model/power'
import { Magic } from '../../model/spell'
import { anywhere, command, Crowd, inEncounter, TableThrows } from './command'

const Label = z.string().max(LIMITS.name * 2)
const Count = z.int().min(0).max(LIMITS.hitPoints)
const Allowance = z.object({ key: z.string().max(LIMITS.line * 2), most: Count, spent: Count })

export const castingCommands = [
  /** A spell or a power. It carries its own figures, so the reducer needs no book. */
  command('cast', {
    ...inEncounter,
    casterId: Id,
    /** In the order in which they were picked. */
    targetIds: Crowd(Id),
    cast: z.object({
      magic: Magic,
      casterLevel: CasterLevel,
      dc: Bonus.nullable(),
      attackBonus: Bonus.nullable(),
      allowance: Allowance.nullable(),
      recharge: z.object({ name: Name, time: z.string().max(LIMITS.line) }).nullable(),
      again: z.boolean(),
    }),
    /** Though it has no use left, or is recharging. */
    allowAnyway: z.boolean().optional(),
    /** The DM typed this DC for a character, whose later spells then follow it. */
    dcIsTyped: z.boolean().optional(),
    throws: TableThrows,
  }),
  /** Ticks or clears the boxes of a spell, a power or a counter, with no more done. */
  command('setSpent', { ...anywhere, id: Id, name: Label, allowance: Allowance }),
] as const
