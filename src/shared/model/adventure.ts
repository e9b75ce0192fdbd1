import * as z from 'zod'
import { Id, Name, Notes } from './basics'

/** Encounters in the order in which the party is likely to meet them. */
export const Adventure = z.object({
  id: Id,
  name: Name,
  notes: Notes.default(''),
  /** Those still to be finished. An encounter is in one adventure at most. */
  encounterIds: z.array(Id).default([]),
})
export type Adventure = z.infer<typeof Adventure>
