import * as z from 'zod'
import { Monster } from './monster'
import { Spell } from './spell'

/** The DM's own monsters and spells, shared by every campaign. */
export const Library = z.object({ monsters: z.array(Monster), spells: z.array(Spell).default([]) })
export type Library = z.infer<typeof Library>
