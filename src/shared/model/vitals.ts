import * as z from 'zod'
import { HitPoints, Id, Name } from './basics'

/** How long something is to last: rounds, the rest of the encounter, or until it is removed. */
export const Span = z.union([z.int().min(1).max(100_000), z.enum(['encounter', 'lasting'])])
export type Span = z.infer<typeof Span>

export const Duration = z.discriminatedUnion('kind', [
  /** Ends just before this initiative count of this round. */
  z.object({ kind: z.literal('until'), encounterId: Id, round: z.int(), count: z.number() }),
  /** What is left of a duration while no fight is counting it. */
  z.object({ kind: z.literal('rounds'), rounds: z.int().min(1) }),
  z.object({ kind: z.literal('encounter'), encounterId: Id }),
  z.object({ kind: z.literal('lasting') }),
])
export type Duration = z.infer<typeof Duration>

export const Condition = z.object({
  id: Id,
  /** Lower case for the SRD's and for a turning's effects; any other as typed. */
  name: Name,
  /** How many negative levels, how much Charisma damage, the weight that it is bolstered to. */
  amount: z.number().nullable().default(null),
  duration: Duration,
  /** Kept off the player window. */
  secret: z.boolean().default(false),
  /** Set on the effects of a turning, which tells Turn Unholy's fright from the SRD's. */
  turning: z.object({ turnerId: Id, turnerName: z.string(), check: z.int() }).nullable().default(null),
})
export type Condition = z.infer<typeof Condition>

/** How a creature fares. Damage is stored, not hit points left, because the maximum can change. */
export const Vitals = z.object({
  damage: HitPoints.default(0),
  temporary: HitPoints.default(0),
  nonlethal: HitPoints.default(0),
  stable: z.boolean().default(false),
  /** By a turning that deals no hit points, which is final even for a vampire. */
  destroyed: z.boolean().default(false),
  /** Killed outright, whatever its hit points: by massive damage, or a death effect. */
  slain: z.boolean().default(false),
  conditions: z.array(Condition).default([]),
})
export type Vitals = z.infer<typeof Vitals>
