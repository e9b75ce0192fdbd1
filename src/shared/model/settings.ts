import * as z from 'zod'
import { Id } from './basics'

export const Theme = z.enum(['system', 'light', 'dark'])
export type Theme = z.infer<typeof Theme>

/** Where the DM is in a campaign. */
export const Place = z.object({ screen: Id, encounterId: Id.nullable() })
export type Place = z.infer<typeof Place>

export const Bounds = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int().positive(),
  height: z.int().positive(),
  maximized: z.boolean(),
})
export type Bounds = z.infer<typeof Bounds>

export const Settings = z.object({
  theme: Theme.default('system'),
  window: Bounds.nullable().default(null),
  /** The campaign that was open last. */
  campaignId: Id.nullable().default(null),
  places: z.array(Place.extend({ campaignId: Id })).default([]),
})
export type Settings = z.infer<typeof Settings>
