import * as z from 'zod'
import { Bonus, Kind, Name } from './basics'
import { Defences } from './defences'
import { BONUS_TARGETS, type BonusTarget } from './figure-words'
import { LIMITS } from './limits'

export const TypedBonus = z.object({
  to: z.enum(Object.keys(BONUS_TARGETS) as BonusTarget[]),
  value: Bonus,
  /** Null is untyped. */
  type: Kind.nullable().default(null),
  /** It counts only against this: "fear", "evil", "ranged". */
  versus: Kind.nullable().default(null),
})
export type TypedBonus = z.infer<typeof TypedBonus>

/** A spell, or anything of the DM's own, with its figures worked out: it owes nothing to any table. */
export const Effect = z.object({
  name: Name,
  note: z.string().max(LIMITS.effectNote).default(''),
  bonuses: z.array(TypedBonus).max(LIMITS.effectBonuses).default([]),
  defences: Defences.nullable().default(null),
  /** A line of damage, taken as each of its bearer's turns starts. */
  eachTurn: z.string().trim().max(LIMITS.name).default(''),
  /** What an immunity would have to name: "mind-affecting", "fear". */
  descriptors: z.array(Kind).max(20).default([]),
})
export type Effect = z.infer<typeof Effect>

/** Remembered by the campaign, with its duration as it was typed. */
export const OwnEffect = Effect.extend({ lasts: z.string().max(LIMITS.name).default('') })
export type OwnEffect = z.infer<typeof OwnEffect>
