import type { Result } from './channel'

/** Electron's own channels, over which the table's calls, the events and the views travel. */
export const WIRE = { call: 'lychgate:call', event: 'lychgate:event', view: 'lychgate:view' } as const

/** The switch that tells the preload that its window only shows things. */
export const VIEW_ONLY = '--lychgate-view-only'

/** `window.lychgate`, in the DM's window. */
export interface Bridge {
  call(name: string, request: unknown): Promise<Result<unknown>>
  listen(listener: (name: string, payload: unknown) => void): () => void
}

/** `window.lychgateView`, in the players' window: it can send nothing. */
export interface ViewBridge {
  watch(listener: (view: unknown) => void): void
}
