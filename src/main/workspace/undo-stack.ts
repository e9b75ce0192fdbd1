import type { Patch } from 'immer'

export const UNDO_DEPTH = 200

export interface Patches {
  campaign: Patch[]
  library: Patch[]
}

export interface Step {
  label: string
  forward: Patches
  back: Patches
  /** The campaign's serial before the step: no outbox key below it is the step's. */
  serial: number
}

/** One stack over both documents. */
export class UndoStack {
  /** A step has fallen off the far end. */
  overflowed = false
  #done: Step[] = []
  #undone: Step[] = []

  get undoLabel(): string | null {
    return this.#done.at(-1)?.label ?? null
  }

  get redoLabel(): string | null {
    return this.#undone.at(-1)?.label ?? null
  }

  /** Undo can no longer reach an outbox key below this. */
  get horizon(): number {
    return this.#done[0]?.serial ?? Infinity
  }

  push(step: Step): void {
    this.#undone = []
    if (this.#done.push(step) <= UNDO_DEPTH) return
    this.#done.shift()
    this.overflowed = true
  }

  undo(): Patches | undefined {
    const step = this.#done.pop()
    if (step) this.#undone.push(step)
    return step?.back
  }

  redo(): Patches | undefined {
    const step = this.#undone.pop()
    if (step) this.#done.push(step)
    return step?.forward
  }
}
