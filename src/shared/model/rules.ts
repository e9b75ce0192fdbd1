import * as z from 'zod'

export const RulesId = z.enum(['standard', 'unholy', 'streamlined'])
export type RulesId = z.infer<typeof RulesId>

export const Rulings = z.strictObject({
  leftover: z.enum(['wasted', 'carries-on']),
  destroyAt: z.enum(['double', 'more-than-double']),
  concealment: z.enum(['ignored', 'blocks']),
  resistanceAddsHitDice: z.boolean(),
  saveDc: z.enum(['ability', 'check']),
  criticalOverflow: z.enum(['unaffected', 'turned']),
})
export type Rulings = z.infer<typeof Rulings>

export const Mode = z.enum(['turn', 'rebuke', 'dispel', 'bolster', 'drive', 'destroy', 'weaken', 'expose'])
export type Mode = z.infer<typeof Mode>

export const Outcome = z.enum([
  'destroyed',
  'commanded',
  'damaged',
  'turned',
  'rebuked',
  'weakened',
  'exposed',
  'frightened',
  'freed',
  'bolstered',
  'unaffected',
])
export type Outcome = z.infer<typeof Outcome>

/** A turning ability with uses of its own: the one against undead, or a domain's. */
export const Pool = z.enum(['undead', 'air', 'earth', 'fire', 'water', 'plant'])
export type Pool = z.infer<typeof Pool>
