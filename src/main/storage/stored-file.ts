import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Adapter } from 'lowdb'
import { seal, unseal, type Format } from '@shared/stored/format'
import { unlessMissing, writeDurably } from './durable'

/** A lowdb adapter that names its format, checks what it reads, and syncs what it writes. */
export class StoredFile<Data> implements Adapter<Data> {
  /** What was last read is of an older version, so it wants a backup and then writing back. */
  migrated = false

  constructor(
    readonly path: string,
    readonly format: Format<Data>,
  ) {}

  /** Null when there is no file. Throws `Unreadable` when it is damaged or newer. */
  async read(): Promise<Data | null> {
    const bytes = await unlessMissing(readFile(this.path), null)
    if (!bytes) return null
    const { data, migrated } = unseal(this.format, new TextDecoder().decode(bytes), basename(this.path))
    this.migrated = migrated
    return data
  }

  write(data: Data): Promise<void> {
    return writeDurably(this.path, seal(this.format, data))
  }
}
