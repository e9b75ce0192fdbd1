import type { Library } from '@shared/model/library'

/** A change to the DM's library, as its states before and after. They share all that it left alone. */
export interface LibraryEdit {
  from: Library
  to: Library
}

type Records = { id: string }[]

function isRecords(value: unknown): value is Records {
  return Array.isArray(value) && value.every((each) => typeof each?.id === 'string')
}

function editedRecords(now: Records, from: Records, to: Records): Records {
  const byId = (records: Records): Map<string, Records[number]> =>
    new Map(records.map((each) => [each.id, each]))
  const [present, before, after] = [byId(now), byId(from), byId(to)]
  const touched = (id: string): boolean => before.get(id) !== after.get(id)
  const edited = now.flatMap((record) => (touched(record.id) ? (after.get(record.id) ?? []) : record))
  for (const [place, record] of to.entries())
    if (touched(record.id) && !present.has(record.id)) edited.splice(place, 0, record)
  return edited
}

/**
 * Makes an edit to a library that may have moved on since. Every campaign's undo reaches the one library, so a
 * record is found by its id, where a patch would go by its place.
 */
export function withEdit(library: Library, { from, to }: LibraryEdit): Library {
  const changed = (Object.keys(to) as (keyof Library)[]).filter((key) => from[key] !== to[key])
  const edited = changed.map((key) => {
    const [now, before, after]: unknown[] = [library[key], from[key], to[key]]
    return [
      key,
      isRecords(now) && isRecords(before) && isRecords(after) ? editedRecords(now, before, after) : after,
    ]
  })
  return { ...library, ...Object.fromEntries(edited) }
}
