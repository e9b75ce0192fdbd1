import type { Patch } from 'immer'
import type { Place } from '@shared/model/settings'
import type { LibraryEdit } from './library-edit'

export const UNDO_DEPTH = 200

export interface Patches {
  campaign: Patch[]
  library: Patch[]
}

/** What takes a step back or, once it has been taken back, what does it again. */
export interface Reversal {
  campaign: Patch[]
  library: LibraryEdit | null
}

export interface UndoStep {
  label: string
  reversal: Reversal
  /** The campaign's serial before the step: no outbox key below it is the step's. */
  serial: number
  /** Where the DM was. */
  place: Place
  /** The spell of typing that made it, which may yet revise it. */
  typing?: string
}

export type Direction = 'undo' | 'redo'

/** One campaign's steps, with the edits to the DM's monsters that were made while it was open. */
export class UndoStack {
  #steps: Record<Direction, UndoStep[]> = { undo: [], redo: [] }

  next(direction: Direction): UndoStep | undefined {
    return this.#steps[direction].at(-1)
  }

  /** Undo can no longer reach an outbox key below this. */
  get horizon(): number {
    return this.#steps.undo[0]?.serial ?? Infinity
  }

  push(step: UndoStep): void {
    this.#steps = { undo: [...this.#steps.undo, step].slice(-UNDO_DEPTH), redo: [] }
  }

  /** Drops the last step, whose effect is gone. */
  forget(): void {
    this.#steps.undo.pop()
  }

  /** Moves the next step over to the other side, with what would bring it back. */
  turn(direction: Direction, reversal: Reversal): void {
    const { typing, ...step } = this.#steps[direction].pop()!
    this.#steps[direction === 'undo' ? 'redo' : 'undo'].push({ ...step, reversal })
  }
}
