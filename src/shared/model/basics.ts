import * as z from 'zod'
import { LIMITS } from './limits'

/** Ids name files and folders, so they can hold nothing that a path would read. */
export const Id = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,79}$/, 'must be lower-case letters, digits and hyphens')
export const Name = z.string().trim().min(1, 'Type a name.').max(LIMITS.name)
export const Notes = z.string().max(LIMITS.notes)
/** Counts the entries before it reads them, so that a refusal is quick. */
export function listOf<Entry extends z.ZodType>(
  entry: Entry,
  most: number,
): z.ZodType<z.output<Entry>[], z.input<Entry>[]> {
  return z.array(z.any()).max(most).pipe(z.array(entry))
}

export const Kind = z.string().trim().toLowerCase().min(1).max(LIMITS.name)
export const Bonus = z.int().min(-1000).max(1000)
export const Feet = z.number().min(0).max(LIMITS.feet)
export const HitPoints = z.int().min(0).max(LIMITS.hitPoints)
export const Experience = z.int().min(0).max(LIMITS.experience)
export const HitDice = z
  .number()
  .positive('must be above 0')
  .max(LIMITS.hitDice)
  .refine((dice) => Number.isInteger(dice * 8), 'must be a whole number or a fraction in eighths')
