import type { LedgerEntry } from '../model/history'
import type { EncounterSummary, EntryDigest } from './digest'
import {
  asksOnlyForDays,
  encountersMatching,
  entriesMatching,
  withinDays,
  type HistoryFilter,
} from './filter'
import type { Timeline, PastTurner } from './timeline'

export const PAGE_SIZE = 25
const SUGGESTIONS = 20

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
  /** Whom the filter can ask for. */
  turners: PastTurner[]
  /** The latest of the encounters that match, for the filter to suggest. */
  encounterNames: string[]
}

type PageRow = EntryDigest | EncounterSummary | { kind: 'quiet'; day: number }

/** Merges lists that are each newest first, a day at a time, so that the first page of ten years sorts only itself. */
function* inPageOrder(lists: PageRow[][]): Generator<PageRow> {
  const taken = lists.map(() => 0)
  for (;;) {
    const day = Math.max(...lists.map((list, at) => list[taken[at]!]?.day ?? 0))
    if (day === 0) return
    const rows: PageRow[] = []
    for (const [at, list] of lists.entries())
      while (list[taken[at]!]?.day === day) rows.push(list[taken[at]!++]!)
    // An encounter's attempts follow it, so that a page break parts them as seldom as it can.
    const ended = rows.flatMap((row): (string | null)[] => (row.kind === 'encounter' ? [row.id] : []))
    const placeOf = (row: PageRow): number =>
      row.kind === 'quiet' ? 0 : ended.indexOf(row.kind === 'entry' ? row.encounterId : row.id)
    yield* rows.sort((a, b) => placeOf(a) - placeOf(b))
  }
}

export function pageOf(timeline: Timeline, filter: HistoryFilter, wanted: number): HistoryPage<EntryDigest> {
  const entries = entriesMatching(timeline, filter)
  const encounters = encountersMatching(timeline, filter)
  const busyDays = new Set<number>()
  if (asksOnlyForDays(filter))
    for (const list of [encounters, entries]) for (const { day } of list) busyDays.add(day)
  const quiet = [...(asksOnlyForDays(filter) ? timeline.days.keys() : [])]
    .filter((day) => withinDays(filter, day) && !busyDays.has(day))
    .sort((a, b) => b - a)
    .map((day) => ({ kind: 'quiet' as const, day }))

  const pages = Math.max(1, Math.ceil((encounters.length + entries.length + quiet.length) / PAGE_SIZE))
  const page = Math.min(wanted, pages)
  const rows: PageRow[] = []
  for (const row of inPageOrder([encounters, entries, quiet])) if (rows.push(row) === page * PAGE_SIZE) break
  const days = new Map<number, HistoryDay<EntryDigest>>()
  for (const row of rows.slice((page - 1) * PAGE_SIZE)) {
    const label = timeline.days.get(row.day)?.label ?? ''
    const day = days.get(row.day) ?? { day: row.day, label, encounters: [], entries: [] }
    days.set(row.day, day)
    if (row.kind === 'entry') day.entries.push(row)
    if (row.kind === 'encounter') day.encounters.push(row)
  }

  return {
    days: [...days.values()],
    page,
    pages,
    entryCount: entries.length,
    encounterCount: encounters.length,
    turners: [...new Set(timeline.turners.values())],
    encounterNames: latestNames(inPageOrder([encounters, entries])),
  }
}

/** The top of a page: so many of its rows, in their days. */
export function firstRows<Entry>(days: HistoryDay<Entry>[], count: number): HistoryDay<Entry>[] {
  let room = count
  return days.flatMap((day) => {
    if (room <= 0) return []
    const encounters = day.encounters.slice(0, room)
    const entries = day.entries.slice(0, room - encounters.length)
    room -= Math.max(1, encounters.length + entries.length)
    return { ...day, encounters, entries }
  })
}

/** An encounter with what was done in it. One that is under way, or that the filter left out, has only its name. */
export interface Episode {
  id: string | null
  name: string | null
  finished: EncounterSummary | undefined
  entries: LedgerEntry[]
}

/** What was done outside any finished encounter comes first. */
export function episodesOf({ encounters, entries }: HistoryDay): Episode[] {
  const ended = encounters.map(({ id }): string | null => id)
  const others = entries.map(({ encounterId }) => encounterId).filter((id) => !ended.includes(id))
  return [...new Set([...others, ...ended])].map((id) => {
    const own = entries.filter(({ encounterId }) => encounterId === id)
    const finished = encounters.find((each) => each.id === id)
    return { id, name: id && (finished?.name ?? own[0]!.encounterName), finished, entries: own }
  })
}

function latestNames(rows: Iterable<PageRow>): string[] {
  const names = new Set<string>()
  for (const row of rows) {
    const name = row.kind === 'encounter' ? row.name : row.kind === 'entry' && row.encounterName
    if (name && names.add(name).size === SUGGESTIONS) break
  }
  return [...names]
}
