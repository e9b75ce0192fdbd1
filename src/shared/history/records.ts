import type { Campaign } from '../model/campaign'
import type { OutboxItem } from '../model/history'

/** An outbox item with its key, which says when it was posted. */
export type Posted = OutboxItem & { serial: number }
/** What history keeps: a tombstone only takes a record away. */
export type HistoryRecord = Exclude<Posted, { kind: 'tombstone' }>

export function entryKey(id: string): string {
  return `entry:${id}`
}

export function encounterKey(id: string): string {
  return `encounter:${id}`
}

/** Items of one key replace each other. */
export function keyOf(item: OutboxItem): string {
  switch (item.kind) {
    case 'entry':
      return entryKey(item.entry.id)
    case 'tombstone':
      return entryKey(item.entryId)
    case 'encounter':
      return encounterKey(item.finished.encounter.id)
    case 'day':
      return `day:${item.record.day}`
    case 'label':
      return `label:${item.day}`
  }
}

/** The number that an id or a key ends in, or 0. */
export function serialOf(id: string): number {
  return Number(/\d{1,15}$/.exec(id)?.[0] ?? 0)
}

export function postedIn(outbox: Campaign['outbox']): Posted[] {
  return Object.entries(outbox)
    .map(([serial, item]) => ({ ...item, serial: Number(serial) }))
    .sort((a, b) => a.serial - b.serial)
}

/** Lays items over records. Doing it twice is the same as doing it once. */
export function overlaid(records: readonly HistoryRecord[], items: readonly Posted[]): HistoryRecord[] {
  const kept = new Map(records.map((record) => [keyOf(record), record]))
  for (const item of items) {
    if (item.kind === 'tombstone') kept.delete(keyOf(item))
    else kept.set(keyOf(item), item)
  }
  return [...kept.values()]
}
