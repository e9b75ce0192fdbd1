import * as z from 'zod'
import { Bonus, Kind, Name } from './basics'
import { LIMITS } from './limits'
import { CasterLevel, UsesADay } from './power'

const Words = z.string().max(LIMITS.line).default('')
const Dc = Bonus.nullable().default(null)

export const SpellLevel = z.int().min(0).max(LIMITS.spellLevel)

/** A spell on a caster's list. It is known by its name, in any case and with "greater" before or after. */
export const ListedSpell = z.object({
  name: Name,
  /** Of the slot that it takes. */
  level: SpellLevel,
  /** How many times it is prepared. */
  count: UsesADay.default(1),
  /** Only where it is not the list's base and the level. */
  dc: Dc,
  domain: z.boolean().default(false),
  /** Such as "empowered". */
  note: Words,
})
export type ListedSpell = z.infer<typeof ListedSpell>

/** The spells of one class. */
export const Spellcasting = z.object({
  className: Kind.or(z.literal('')).default(''),
  casterLevel: CasterLevel,
  mode: z.enum(['prepared', 'known']).default('prepared'),
  ability: z.enum(['int', 'wis', 'cha']).default('wis'),
  /** The DC of a spell of level 0, where it is not 10 and the ability's modifier. */
  dcBase: Dc,
  /** Spells a day, from level 0 up. A caster of known spells spends these. */
  slots: z
    .array(z.int().min(0).max(LIMITS.usesADay))
    .max(LIMITS.spellLevel + 1)
    .default([]),
  spells: z.array(ListedSpell).max(LIMITS.spells).default([]),
})
export type Spellcasting = z.infer<typeof Spellcasting>

export const SpellLike = z.object({
  name: Name,
  casterLevel: CasterLevel,
  /** Null is at will. */
  uses: UsesADay.nullable().default(null),
  per: z.enum(['hour', 'day', 'week', 'month', 'year']).default('day'),
  constant: z.boolean().default(false),
  /** Null leaves it to the spell's level and Charisma. */
  dc: Dc,
  /** Such as "self only". */
  note: Words,
})
export type SpellLike = z.infer<typeof SpellLike>

/** Text that a reader could not place. It is shown wherever the stat block is, marked as unread. */
export const Unread = z.object({
  /** The heading that it stood under, or empty. */
  label: z.string().max(LIMITS.name).default(''),
  text: z.string().min(1).max(LIMITS.notes),
})
export type Unread = z.infer<typeof Unread>
