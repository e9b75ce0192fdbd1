export interface NoticeOptions {
  /** A notice replaces the one before it on the same topic. */
  topic?: string
  /** A button on the notice, for what Undo cannot reach. */
  offer?: { label: string; run: () => unknown }
}

export interface Notice extends NoticeOptions {
  id: number
  text: string
  error: boolean
}

const SHOWN_MS = { notice: 4000, error: 10_000, offer: 30_000 }
const MOST_SHOWN = 3
let serial = 0

export const notices: { shown: Notice[] } = $state({ shown: [] })

export function dismiss(id: number): void {
  notices.shown = notices.shown.filter((notice) => notice.id !== id)
}

function show(text: string, error: boolean, { topic = text, offer }: NoticeOptions = {}): void {
  const id = ++serial
  const shown = [
    ...notices.shown.filter((notice) => notice.topic !== topic),
    { id, text, error, topic, offer },
  ]
  // An offer is not pushed out by the talk of the next few actions.
  notices.shown = shown.filter((notice, place) => notice.offer || place >= shown.length - MOST_SHOWN)
  setTimeout(() => dismiss(id), SHOWN_MS[offer ? 'offer' : error ? 'error' : 'notice'])
}

export function notify(text: string, options?: NoticeOptions): void {
  show(text, false, options)
}

export function notifyError(text: string): void {
  show(text, true)
}
