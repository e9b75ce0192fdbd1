import { statSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { digestOf, type Digest } from '@shared/history/digest'
import type { HistoryRecord } from '@shared/history/records'
import { Unreadable, type Format } from '@shared/stored/format'
import {
  byChunk,
  chunksAmong,
  INDEX,
  indexName,
  isSetAside,
  RECORDS,
  recordsName,
  someRecords,
} from './archive-files'
import { causeOf } from './causes'
import { unlessMissing } from './durable'
import { StoredFile } from './stored-file'

export interface ArchiveRead<Item> {
  items: Item[]
  /** A sentence for each file that could not be read. The others are read all the same. */
  damage: string[]
}

function joined<Item>(readings: ArchiveRead<Item>[]): ArchiveRead<Item> {
  return {
    items: ([] as Item[]).concat(...readings.map(({ items }) => items)),
    damage: readings.flatMap(({ damage }) => damage),
  }
}

/** Reads one campaign's archive, and never changes it. It remembers the digests of files that stay the same. */
export class ArchiveReader {
  readonly #known = new Map<string, { stamp: string; reading: ArchiveRead<Digest> }>()
  #last: { parts: ArchiveRead<Digest>[]; whole: ArchiveRead<Digest> } | undefined

  constructor(readonly folder: string) {}

  /** The same object, for as long as no file changes. */
  async digests(): Promise<ArchiveRead<Digest>> {
    const parts = await this.#eachChunk((chunk) => this.#digestsIn(chunk))
    const last = this.#last
    if (last?.parts.length === parts.length && parts.every((part, index) => part === last.parts[index]))
      return last.whole
    this.#last = { parts, whole: joined(parts) }
    return this.#last.whole
  }

  async allRecords(): Promise<ArchiveRead<HistoryRecord>> {
    return joined(await this.#eachChunk((chunk) => this.#recordsIn(chunk, RECORDS)))
  }

  async records(keys: readonly string[]): Promise<ArchiveRead<HistoryRecord>> {
    const format = someRecords(new Set(keys))
    const chunks = [...byChunk(keys, String).keys()]
    return joined(await Promise.all(chunks.map((chunk) => this.#recordsIn(chunk, format))))
  }

  async #eachChunk<Item>(read: (chunk: string) => Promise<ArchiveRead<Item>>): Promise<ArchiveRead<Item>[]> {
    const names = await unlessMissing(readdir(this.folder), [])
    const damage = names.filter(isSetAside).map((name) => `${name} was damaged, and has been set aside.`)
    const readings: ArchiveRead<Item>[] = damage.length > 0 ? [{ items: [], damage }] : []
    // A few at a time, to stay under the system's limit on open files.
    for (const waiting = chunksAmong(names); waiting.length > 0;)
      readings.push(...(await Promise.all(waiting.splice(0, 64).map(read))))
    return readings
  }

  async #digestsIn(chunk: string): Promise<ArchiveRead<Digest>> {
    const files = [recordsName(chunk), indexName(chunk)].map((name) =>
      statSync(join(this.folder, name), { throwIfNoEntry: false }),
    )
    const stamp = files.map((file) => `${file?.ino} ${file?.size} ${file?.mtimeMs}`).join()
    const known = this.#known.get(chunk)
    if (known?.stamp === stamp) return known.reading

    const indexFile = new StoredFile(join(this.folder, indexName(chunk)), INDEX)
    const index = await indexFile.read().catch(() => null)
    let reading: ArchiveRead<Digest> = { items: index?.digests ?? [], damage: [] }
    if (!index || indexFile.migrated || index.bytes !== files[0]?.size) {
      const { items, damage } = await this.#recordsIn(chunk, RECORDS)
      reading = { items: items.map(digestOf), damage }
    }
    if (reading.damage.length === 0) this.#known.set(chunk, { stamp, reading })
    return reading
  }

  async #recordsIn(chunk: string, format: Format<HistoryRecord[]>): Promise<ArchiveRead<HistoryRecord>> {
    const name = recordsName(chunk)
    try {
      const items = await new StoredFile(join(this.folder, name), format).read()
      return items ? { items, damage: [] } : { items: [], damage: [`${name} is missing.`] }
    } catch (error) {
      const cause = error instanceof Unreadable ? error.message : `${name} cannot be read. ${causeOf(error)}`
      return { items: [], damage: [cause] }
    }
  }
}
