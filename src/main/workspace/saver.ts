import type { Low } from 'lowdb'
import type { SaveStatus } from '@shared/ipc/workspace'
import { causeOf } from '../storage/causes'
import { Queue } from './queue'

const RETRY_MS = 2000

type Document = Pick<Low, 'write'>

/** Writes changed documents in the order that they changed. After a failure it keeps them, and tries again. */
export class Saver {
  status: SaveStatus = { state: 'saved' }
  #unsaved = new Set<Document>()
  #writes = new Queue()
  #retry: NodeJS.Timeout | undefined

  constructor(private readonly report: (status: SaveStatus) => void) {}

  /** The caller reports the new status, together with the change that caused it. */
  save(document: Document): void {
    this.#unsaved.add(document)
    if (this.status.state === 'saved') this.status = { state: 'saving' }
    void this.flush()
  }

  /** True if everything is on disk. */
  flush(): Promise<boolean> {
    return this.#writes.run(async () => {
      clearTimeout(this.#retry)
      // A set's iterator also visits what is added meanwhile, so a change made during a write is not missed.
      for (const document of this.#unsaved) {
        this.#unsaved.delete(document)
        try {
          await document.write()
        } catch (error) {
          this.#unsaved = new Set([document, ...this.#unsaved])
          this.#retry = setTimeout(() => void this.flush(), RETRY_MS).unref()
          this.#become({ state: 'failed', cause: causeOf(error) })
          return false
        }
      }
      if (this.status.state !== 'saved') this.#become({ state: 'saved' })
      return true
    })
  }

  #become(status: SaveStatus): void {
    this.status = status
    this.report(status)
  }
}
