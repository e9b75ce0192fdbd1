import type { LedgerEntry } from '../model/history'
import type { EncounterSummary, EntryDigest } from './digest'
import {
  asksOnlyForDays,
  encountersMatching,
  entriesMatching,
  withinDays,
  type HistoryFilter,
} from './filter'
import type { Timeline, Turner } from './timeline'

export const PAGE_SIZE = 25

export interface HistoryDay<Entry = LedgerEntry> {
  day: number
  label: string
  encounters: EncounterSummary[]
  entries: Entry[]
}

export interface HistoryPage<Entry = LedgerEntry> {
  /** Newest first. A long day goes on over the page. */
  days: HistoryDay<Entry>[]
  /** From 1, and never past the last. */
  page: number
  pages: number
  /** How many match, on all the pages. */
  entryCount: number
  encounterCount: number
  /** What the filters can ask for. */
  turners: Turner[]
  encounterNames: string[]
}

export function pageOf(timeline: Timeline, filter: HistoryFilter, wanted: number): HistoryPage<EntryDigest> {
  const entries = entriesMatching(timeline, filter)
  const encounters = encountersMatching(timeline, filter)
  const busy = [...encounters, ...entries]
  const busyDays = new Set(busy.map(({ day }) => day))
  const quiet = [...(asksOnlyForDays(filter) ? timeline.days.keys() : [])]
    .filter((day) => withinDays(filter, day) && !busyDays.has(day))
    .map((day) => ({ kind: 'quiet' as const, day }))
  const rows = [...busy, ...quiet].sort((a, b) => b.day - a.day)

  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE))
  const page = Math.min(wanted, pages)
  const days = new Map<number, HistoryDay<EntryDigest>>()
  for (const row of rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) {
    const label = timeline.days.get(row.day)?.label ?? ''
    const day = days.get(row.day) ?? { day: row.day, label, encounters: [], entries: [] }
    days.set(row.day, day)
    if (row.kind === 'entry') day.entries.push(row)
    if (row.kind === 'encounter') day.encounters.push(row)
  }

  const names = new Set(timeline.encounters.map(({ name }) => name))
  for (const { encounterName } of timeline.entries) if (encounterName) names.add(encounterName)
  return {
    days: [...days.values()],
    page,
    pages,
    entryCount: entries.length,
    encounterCount: encounters.length,
    turners: [...new Set(timeline.turners.values())],
    encounterNames: [...names].sort(new Intl.Collator('en', { numeric: true }).compare),
  }
}
