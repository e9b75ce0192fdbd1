import { join } from 'node:path'
import { digestOf } from '@shared/history/digest'
import { keyOf, overlaid, postedIn, type HistoryRecord } from '@shared/history/records'
import type { Campaign } from '@shared/model/campaign'
import { seal, Unreadable } from '@shared/stored/format'
import { byChunk, INDEX, indexName, RECORDS, recordsName, setAsideName } from './archive-files'
import { moveDurably, writeDurably } from './durable'
import { StoredFile } from './stored-file'

/**
 * Copies outbox items into the archive, by id. It is safe to repeat, so the caller empties the outbox only once
 * this resolves. Until then the outbox is read over the archive, and hides a half-finished copy.
 */
export async function writeArchive(folder: string, outbox: Campaign['outbox']): Promise<void> {
  for (const [chunk, items] of byChunk(postedIn(outbox), keyOf)) {
    const records = overlaid(await recordsToKeep(folder, chunk), items)
    const text = seal(RECORDS, records)
    await writeDurably(join(folder, recordsName(chunk)), text)
    const index = { bytes: Buffer.byteLength(text), digests: records.map(digestOf) }
    await new StoredFile(join(folder, indexName(chunk)), INDEX).write(index)
  }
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
