import * as z from 'zod'
import { Monster } from './monster'
import { RuleSetData } from './rule-set'
import { Spell } from './spell'

/** The DM's own monsters, spells and rule sets, shared by every campaign. */
export const Library = z.object({
  monsters: z.array(Monster),
  spells: z.array(Spell).default([]),
  ruleSets: z.array(RuleSetData).default([]),
})
export type Library = z.infer<typeof Library>
