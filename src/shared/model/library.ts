import * as z from 'zod'
import { Monster } from './monster'

/** The DM's own monsters, shared by every campaign. */
export const Library = z.object({ monsters: z.array(Monster) })
export type Library = z.infer<typeof Library>
