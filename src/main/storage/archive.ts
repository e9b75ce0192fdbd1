import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { keyOf, overlaid, postedIn, type HistoryRecord } from '@shared/history/records'
import type { Campaign } from '@shared/model/campaign'
import { seal, Unreadable } from '@shared/stored/format'
import {
  byChunk,
  chunksAmong,
  INDEX,
  indexName,
  indexOf,
  RECORDS,
  recordsName,
  setAsideName,
} from './archive-files'
import { moveDurably, unlessMissing, writeDurably } from './durable'
import { StoredFile } from './stored-file'

/**
 * Copies outbox items into the archive, by id. It is safe to repeat, so the caller empties the outbox only once
 * this resolves. Until then the outbox is read over the archive, and hides a half-finished copy.
 */
export async function writeArchive(folder: string, outbox: Campaign['outbox']): Promise<void> {
  for (const [chunk, items] of byChunk(postedIn(outbox), keyOf))
    await writeChunk(folder, chunk, overlaid(await recordsToKeep(folder, chunk), items))
}

/** Writes back the files of an older version. One that cannot be read is left as it is. */
export async function upgradeArchive(folder: string): Promise<void> {
  for (const chunk of chunksAmong(await unlessMissing(readdir(folder), []))) {
    const file = new StoredFile(join(folder, recordsName(chunk)), RECORDS)
    const records = await file.read().catch(() => null)
    if (records && file.migrated) await writeChunk(folder, chunk, records)
  }
}

/** Writes afresh each index that is lost, misshapen or stale. */
export async function reindexArchive(folder: string): Promise<void> {
  for (const chunk of chunksAmong(await unlessMissing(readdir(folder), []))) {
    const file = new StoredFile(join(folder, recordsName(chunk)), RECORDS)
    const indexFile = new StoredFile(join(folder, indexName(chunk)), INDEX)
    const index = await indexFile.read().catch(() => null)
    const size = (await unlessMissing(stat(file.path), null))?.size
    const records = size && index?.bytes !== size && (await file.read().catch(() => null))
    if (records) await indexFile.write(indexOf(records, size))
  }
}

async function writeChunk(folder: string, chunk: string, records: HistoryRecord[]): Promise<void> {
  const text = seal(RECORDS, records)
  await writeDurably(join(folder, recordsName(chunk)), text)
  const index = indexOf(records, Buffer.byteLength(text))
  await new StoredFile(join(folder, indexName(chunk)), INDEX).write(index)
}

/** A damaged file is set aside, byte for byte. One from a newer Lychgate stays, and the write is refused. */
async function recordsToKeep(folder: string, chunk: string): Promise<HistoryRecord[]> {
  const file = new StoredFile(join(folder, recordsName(chunk)), RECORDS)
  try {
    return (await file.read()) ?? []
  } catch (error) {
    if (!(error instanceof Unreadable) || error.kind === 'newer') throw error
    await moveDurably(file.path, join(folder, setAsideName(chunk)))
    return []
  }
}
