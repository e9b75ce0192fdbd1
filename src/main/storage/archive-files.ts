import { createHash } from 'node:crypto'
import * as z from 'zod'
import { digestOf, type Digest } from '@shared/history/digest'
import { keyOf, overlaid, serialOf, type HistoryRecord } from '@shared/history/records'
import { upgradeOf } from '@shared/migrations/upgrade'
import { OutboxItem } from '@shared/model/history'
import type { Format } from '@shared/stored/format'

// A record's file follows from its key alone, so a correction, even to its day, is one write to one file.
// Keys count up, so play changes only the newest files. The spans are part of the format.
const SHELVES = {
  entry: { name: 'entries', span: 1024 },
  encounter: { name: 'encounters', span: 2048 },
  day: { name: 'days', span: 256 },
} as const

const CHUNK = /^((?:entries|encounters|days)-\d+)(?:\.index)?\.json$/
const SET_ASIDE = '.damaged-'

/** Such as "entries-00012": the stem of a file of records and of its index. */
function chunkOf(key: string): string {
  const { name, span } =
    SHELVES[key.startsWith('entry:') ? 'entry' : key.startsWith('encounter:') ? 'encounter' : 'day']
  return `${name}-${String(Math.floor(serialOf(key) / span)).padStart(5, '0')}`
}

export function byChunk<Item>(items: readonly Item[], key: (item: Item) => string): Map<string, Item[]> {
  const chunks = new Map<string, Item[]>()
  for (const item of items) {
    const chunk = chunkOf(key(item))
    if (!chunks.get(chunk)?.push(item)) chunks.set(chunk, [item])
  }
  return chunks
}

export function chunksAmong(fileNames: readonly string[]): string[] {
  return [...new Set(fileNames.flatMap((name) => CHUNK.exec(name)?.[1] ?? []))].sort()
}

export const recordsName = (chunk: string): string => `${chunk}.json`
export const indexName = (chunk: string): string => `${chunk}.index.json`
export const setAsideName = (chunk: string): string => `${recordsName(chunk)}${SET_ASIDE}${Date.now()}`
export const isSetAside = (fileName: string): boolean => fileName.includes(SET_ASIDE)

const Records = z
  .array(OutboxItem.and(z.object({ serial: z.int() })))
  .transform((items) => overlaid([], items))

export const RECORDS: Format<HistoryRecord[]> = {
  name: 'lychgate-archive',
  schema: Records,
  upgrade: upgradeOf({ '*': 'OutboxItem' }),
}

/** The same format, but it checks and gives only some records: checking is most of the cost of reading. */
export function someRecords(keys: ReadonlySet<string>): Format<HistoryRecord[]> {
  const wanted = (unchecked: unknown): boolean => {
    try {
      return keys.has(keyOf(unchecked as OutboxItem))
    } catch {
      // Too misshapen to have a key: let the schema say how.
      return true
    }
  }
  const schema = z.preprocess((data) => (Array.isArray(data) ? data.filter(wanted) : data), Records)
  return { ...RECORDS, schema }
}

export interface Index {
  /** The size of the file of records that it was made from. */
  bytes: number
  digests: Digest[]
  /** A checksum of the digests, which finds any that is misshapen at a fraction of the cost of a schema. */
  sum: string
}

const sumOf = (digests: Digest[]): string => createHash('sha1').update(JSON.stringify(digests)).digest('hex')

export function indexOf(records: HistoryRecord[], bytes: number): Index {
  const digests = records.map(digestOf)
  return { bytes, digests, sum: sumOf(digests) }
}

/** An index holds nothing of its own: one that is lost or stale is worked out again from the records. */
export const INDEX: Format<Index> = {
  name: 'lychgate-archive-index',
  schema: z
    .object({ bytes: z.int(), digests: z.custom<Digest[]>(Array.isArray), sum: z.string() })
    .refine(({ digests, sum }) => sum === sumOf(digests)),
  upgrade: null,
}
