import * as z from 'zod'
import { Kind, Name } from './basics'
import { SpellLevel } from './casting'
import { LIMITS } from './limits'
import { AbilityHarm, Payload, Power } from './power'

const Words = z.string().max(LIMITS.line).default('')
const Most = z.int().min(0).max(LIMITS.hitPoints).nullable().default(null)

const SpellPayload = Payload.extend({
  /** It is welcome: no attack, resistance or save. */
  harmless: z.boolean().default(false),
  /** Its row in the table of buffs, where that is not under the spell's own name. */
  buff: Words,
  /** Rolled off its scores for the duration, never below 1. */
  penalties: z.array(AbilityHarm).max(6).default([]),
})

/** What a spell does to one sort of target: cure wounds has a case for the living and one for undead. */
export const SpellCase = SpellPayload.extend({
  label: Name,
  /** A target must be one of these, if any are named. Each is one or more of `wordsFor` it: "evil outsider". */
  kinds: z.array(Kind).max(30).default([]),
  upToHitDice: Most,
  upToHp: Most,
  /** Its Hit Dice must be at least this far under the caster level. */
  underLevelBy: Most,
  /** More conditions, for one on whom the rest takes hold. */
  also: z
    .array(z.object({ condition: Name, duration: Words }))
    .max(10)
    .default([]),
  half: z.boolean().default(false),
})
export type SpellCase = z.infer<typeof SpellCase>

/** Any of its texts may grow with the caster level: "1d6/level (max 10d6) fire", "10 min./level". */
export const Spell = SpellPayload.extend({
  name: Name,
  school: Words,
  /** By class. */
  levels: z.record(Kind, SpellLevel).default({}),
  domains: z.record(Kind, SpellLevel).default({}),
  components: Words,
  /** Empty for a standard action. */
  castingTime: Words,
  /** "close", "medium", "long", "touch", "personal" or a distance. */
  range: Words,
  /** Whom or what it is aimed at, besides its `area`: "1 creature/level". */
  aim: Words,
  /** Who bears it while it lasts. The caster keeps the time of one that fills a place. */
  on: z.enum(['targets', 'caster', 'place']).default('targets'),
  /** The spell's own duration, which is also that of a condition that has none. */
  lasts: Words,
  allowsResistance: z.boolean().default(false),
  line: Words,
  /** A target meets the first that fits it, in place of the figures above. The DM can choose any other. */
  cases: z.array(SpellCase).max(20).default([]),
  /** The caster levels at which it gains each of its missiles or rays. */
  missiles: z.array(z.int().min(1).max(LIMITS.level)).max(20).default([]),
  /** How many Hit Dice it affects in all, weakest first: "4", "1d4/level (max 20d4)". */
  hitDiceInAll: Words,
  /** A save that must fail before its other is asked for. */
  firstSave: Payload.shape.save,
  /** While it lasts it can strike again, for no slot. */
  repeats: z.boolean().default(false),
  /** Damage that its bearer takes at the start of each turn. */
  eachTurn: Words,
  /** The caster gains the damage as temporary hit points. */
  feeds: z.boolean().default(false),
  /** Half of its damage is of no energy, as a flame strike's is. */
  halfUntyped: z.boolean().default(false),
  leavesOneHp: z.boolean().default(false),
  /** The conditions that it cures. */
  ends: z.array(Kind).max(30).default([]),
})
export type Spell = z.infer<typeof Spell>

/** A spell or a power as it is cast. A power has no levels, and may have a poison's or a disease's course. */
export const Magic = Spell.extend({
  ...Power.pick({ onset: true, secondary: true, gains: true }).shape,
  isSpell: z.boolean().default(true),
})
export type Magic = z.infer<typeof Magic>
