import type { Intake } from '@shared/bestiary/read/intake'
import { proxy, wrap } from 'comlink'
import { workspace } from '../../state/workspace.svelte'
import { holdKeys } from '../../ui/held-keys'
import type { ReaderThread } from './reader.worker'
import ReaderWorker from './reader.worker?worker'

/** A source of fewer bytes is read in a moment, so keys that are typed ahead wait for its review. */
const SHORT = 100_000

/** A thread takes a moment to start, so one that has finished waits for the next paste. */
let idle: Worker | null = null

/** Reads a paste or some files on a thread of their own, which Cancel ends wherever it is. */
export class Reader {
  /** The share that is done, while it reads. */
  progress: number | null = $state(null)
  refusal = $state('')
  intake: Intake | null = $state.raw(null)
  #worker: Worker | null = null

  constructor() {
    idle ??= new ReaderWorker()
  }

  async read(source: string | File[], oneByOne: boolean): Promise<void> {
    this.cancel()
    this.refusal = ''
    this.progress = 0
    const worker = idle ?? new ReaderWorker()
    idle = null
    this.#worker = worker
    const lost = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(new Error('The reader stopped before it was done.'))
    })
    const work = Promise.race([this.#take(worker, source, oneByOne), lost])
      .catch((error: Error) => {
        // Only an error's name and message cross from the thread.
        if (error.name !== 'Refusal') throw error
        this.refusal = error.message
      })
      .finally(() => this.cancel())
    const size = typeof source === 'string' ? source.length : source.reduce((sum, file) => sum + file.size, 0)
    if (size < SHORT) holdKeys(work)
    await work
  }

  async #take(worker: Worker, source: string | File[], oneByOne: boolean): Promise<void> {
    const thread = wrap<ReaderThread>(worker)
    const own = (workspace.library?.monsters ?? []).map(({ id, name }) => ({ id, name }))
    const report = proxy((share: number) => {
      if (this.#worker === worker) this.progress = share
    })
    const intake = await thread.read(source, own, oneByOne, report)
    for (let part = await thread.nextPart(); part; part = await thread.nextPart()) {
      intake.listed.push(...part.listed)
      intake.reviewed.push(...part.reviewed)
    }
    if (this.#worker !== worker) return
    this.intake = intake
    this.#worker = null
    idle = worker
  }

  cancel(): void {
    this.#worker?.terminate()
    this.#worker = null
    this.progress = null
  }
}
