import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Adapter } from 'lowdb'
import { seal, Unreadable, unseal, type Format } from '@shared/stored/format'
import { unlessMissing, writeDurably } from './durable'

/** The folder that a file in use lay in has been moved or removed. */
export class FolderGone extends Unreadable {
  constructor(folder: string) {
    super('missing', `The folder ${folder} is not there any more.`)
  }
}

/** A lowdb adapter that names its format, checks what it reads, and syncs what it writes. */
export class StoredFile<Data> implements Adapter<Data> {
  /** What was last read is of an older version, so it wants a backup and then writing back. */
  migrated = false
  #homeSeen = false

  /** Once `home` has been seen, a write never makes it again: it would lack all else that it held. */
  constructor(
    readonly path: string,
    readonly format: Format<Data>,
    private readonly home?: string,
  ) {}

  /** Null when there is no file. Throws `Unreadable` when it is damaged or newer. */
  async read(): Promise<Data | null> {
    this.#homeSeen ||= this.#atHome()
    const bytes = await unlessMissing(readFile(this.path), null)
    if (!bytes) return null
    const { data, migrated } = unseal(this.format, new TextDecoder().decode(bytes), basename(this.path))
    this.migrated = migrated
    return data
  }

  async write(data: Data): Promise<void> {
    if (this.#homeSeen && !this.#atHome()) throw new FolderGone(this.home!)
    await writeDurably(this.path, seal(this.format, data))
    this.#homeSeen = this.home !== undefined
  }

  #atHome(): boolean {
    return this.home !== undefined && existsSync(this.home)
  }
}
