import * as z from 'zod'
import { Bonus, Feet, Kind, Name } from './basics'
import { TypedBonus } from './effect'
import { ABILITIES } from './figure-words'
import { LIMITS } from './limits'

const Words = z.string().max(LIMITS.line).default('')
const Kinds = z.array(Kind).max(30).default([])

export const CasterLevel = z.int().min(1).max(LIMITS.level)
export const UsesADay = z.int().min(1).max(LIMITS.usesADay)

/** A radius, or the length of a cone or a line, or the side of a cube. */
export const Spread = z.object({ shape: z.enum(['burst', 'cone', 'line', 'cube', 'gaze']), feet: Feet })
export type Spread = z.infer<typeof Spread>

export const AbilityHarm = z.object({
  ability: z.enum(ABILITIES),
  /** Such as "1d6" or "1". */
  dice: z.string().min(1).max(LIMITS.name),
  drain: z.boolean().default(false),
})
export type AbilityHarm = z.infer<typeof AbilityHarm>

/** What a power or a spell does to each creature that it reaches. Dice and durations are kept as a DM types them. */
export const Payload = z.object({
  touch: z.enum(['melee touch', 'ranged touch']).nullable().default(null),
  area: Spread.nullable().default(null),
  save: z.enum(['fort', 'ref', 'will']).nullable().default(null),
  /**
   * What a made save does. `half` halves the damage and `partial` leaves it whole, and both stop the rest.
   * `later` allows no save now: the DC is that of shedding a negative level.
   */
  onSave: z.enum(['negates', 'half', 'partial', 'later']).default('negates'),
  /** A line of damage, such as "2d8+8 bludgeoning + 8 acid". */
  damage: Words,
  healing: Words,
  temporaryHp: Words,
  abilityDamage: z.array(AbilityHarm).max(6).default([]),
  /** Such as "1" or "1d4". */
  negativeLevels: Words,
  /** An SRD condition, "dead", or any other word. */
  condition: Words,
  /** Of the condition, such as "1d4+1 rounds". Empty if it lasts. */
  duration: Words,
  /** Bonuses and penalties that it leaves, under its name, for the duration. */
  bonuses: z.array(TypedBonus).max(LIMITS.effectBonuses).default([]),
  /** What one who saves suffers in place of the above. */
  ifSaved: z.object({ damage: Words, condition: Words, duration: Words }).nullable().default(null),
  /** What an immunity can stop it as: poison, disease, fear, mind-affecting, death effects. */
  descriptors: Kinds,
  /** It touches only these kinds (or "living"), if any are named. */
  only: Kinds,
  /** It never touches these kinds: a ghoul's paralysis spares "elf". */
  spares: Kinds,
  mostHitDice: z.int().min(1).max(LIMITS.hitDice).nullable().default(null),
})
export type Payload = z.infer<typeof Payload>

/** A special attack with figures: a breath, a gaze, a poison, a rend. */
export const Power = Payload.extend({
  name: Name,
  kind: z.enum(['Ex', 'Su', 'Sp']).nullable().default(null),
  /** When it comes into play, in words: "gaze", "on death", "both claws hit". */
  trigger: Words,
  /** The attacks whose hit it follows as a rider, in the singular ("bite", "claw"), or "any" for each melee attack. */
  follows: Kinds,
  /** Above 1, it follows once, when so many of those attacks hit one target: a rend needs 2. */
  hitsNeeded: z.int().min(1).max(20).default(1),
  /** Of its touch attack, or of an attack of its own such as a rake. */
  attackBonus: Bonus.nullable().default(null),
  range: Feet.nullable().default(null),
  dc: Bonus.nullable().default(null),
  /** A disease's incubation: its ability damage waits so long. */
  onset: Words,
  /** What a poison does a minute later, on a second failed save: "2d6 Con", "unconscious 2d4 hours". */
  secondary: Words,
  /** Temporary hit points that its user gains when it takes hold, besides the 5 for each negative level. */
  gains: z.int().min(0).max(1000).default(0),
  /** How long before it can be used again: "1d4 rounds", "1 hour". */
  recharge: Words,
  perDay: UsesADay.nullable().default(null),
  /** Powers of one pool share their recharge and their uses, as a dragon's two breaths do. */
  pool: Words,
  /** The spell that it works as, where it has no figures of its own. */
  asSpell: Words,
  casterLevel: CasterLevel.nullable().default(null),
  note: Words,
})
export type Power = z.infer<typeof Power>

/** Something that a character can do so many times a day, or a pool of points: smite evil, lay on hands. */
export const Counter = z.object({ name: Name, perDay: z.int().min(1).max(LIMITS.hitPoints) })
export type Counter = z.infer<typeof Counter>
