import * as z from 'zod'
import { Id } from '../model/basics'
import { Day } from '../model/history'
import { LIMITS } from '../model/limits'
import { Outcome } from '../model/rules'
import type { EncounterSummary, EntryDigest } from './digest'
import type { Timeline } from './timeline'

/** Null and empty let everything through. */
export const HistoryFilter = z.object({
  turnerId: Id.nullable().default(null),
  encounterName: z.string().max(LIMITS.name).default(''),
  outcome: Outcome.nullable().default(null),
  fromDay: Day.nullable().default(null),
  toDay: Day.nullable().default(null),
  creature: z.string().max(LIMITS.name).default(''),
})
export type HistoryFilter = z.infer<typeof HistoryFilter>

/** Whether a name holds what was typed, in any letter case. */
function holding(typed: string): (name: string | null) => boolean {
  const sought = typed.trim().toLowerCase()
  // Neighbouring entries are mostly of one encounter.
  let last = { name: null as string | null, holds: !sought }
  return (name) => {
    if (sought && name !== last.name) last = { name, holds: Boolean(name?.toLowerCase().includes(sought)) }
    return last.holds
  }
}

export function withinDays({ fromDay, toDay }: HistoryFilter, day: number): boolean {
  return day >= (fromDay ?? 1) && day <= (toDay ?? Infinity)
}

/** An outcome and a creature must meet in one creature: "ghoul" and "destroyed" finds destroyed ghouls. */
export function entriesMatching({ entries, turners }: Timeline, filter: HistoryFilter): EntryDigest[] {
  const creature = filter.creature.trim().toLowerCase()
  const inEncounter = holding(filter.encounterName)
  const turner = filter.turnerId && turners.get(filter.turnerId)
  return entries.filter(
    (entry) =>
      withinDays(filter, entry.day) &&
      (!filter.turnerId || turners.get(entry.turnerId) === turner) &&
      inEncounter(entry.encounterName) &&
      ((!filter.outcome && !creature) ||
        entry.outcomes?.some(
          ([outcome, , labels]) => outcome === (filter.outcome ?? outcome) && labels.includes(creature),
        )),
  )
}

/** A character or an outcome asks about turning, so it leaves the encounters out. */
export function encountersMatching({ encounters }: Timeline, filter: HistoryFilter): EncounterSummary[] {
  if (filter.turnerId || filter.outcome) return []
  const named = holding(filter.encounterName)
  const withCreature = holding(filter.creature)
  return encounters.filter(
    ({ day, name, creatures }) => withinDays(filter, day) && named(name) && withCreature(creatures),
  )
}

/** Without any filter but the days, even a day on which nothing happened is listed. */
export function asksOnlyForDays({ turnerId, encounterName, outcome, creature }: HistoryFilter): boolean {
  return !turnerId && !encounterName.trim() && !outcome && !creature.trim()
}

export function isUnfiltered(filter: HistoryFilter): boolean {
  return asksOnlyForDays(filter) && filter.fromDay === null && filter.toDay === null
}
