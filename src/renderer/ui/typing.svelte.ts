import { SvelteSet } from 'svelte/reactivity'

/** A field outside any form, which holds text that it has yet to hand over. */
export interface Typist {
  /** Hands the text over. False if it is wrong, and too long to be thrown away. */
  finish(): boolean
}

/** One run of keys in one field, however often it is saved on the way. */
export interface Stint {
  id: string
  /** Whether the change that the field caused was taken. */
  taken?: Promise<boolean>
}

export const typists = new SvelteSet<Typist>()
let current: Stint | null = null

/** Call before anything that changes what the fields on screen stand for. If false, the DM must mend one first. */
export function finishTyping(): boolean {
  // A field that is handing over its text does not wait for itself.
  return current !== null || [...typists].map((typist) => typist.finish()).every(Boolean)
}

export function during(stint: Stint, handOver: () => void): void {
  current = stint
  try {
    handOver()
  } finally {
    current = null
  }
}

/** Sends a change. If a field caused it, `send` is given the stint's id, and the field learns the answer. */
export function asTyped(send: (stintId?: string) => Promise<boolean>): Promise<boolean> {
  if (!current || current.taken) return send()
  return (current.taken = send(current.id))
}
