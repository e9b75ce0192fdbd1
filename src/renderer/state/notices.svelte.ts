export interface Notice {
  id: number
  text: string
  error: boolean
}

const SHOWN_MS = { notice: 4000, error: 10_000 }
const MOST_SHOWN = 3
let serial = 0

export const notices: { shown: Notice[] } = $state({ shown: [] })

export function dismiss(id: number): void {
  notices.shown = notices.shown.filter((notice) => notice.id !== id)
}

function show(text: string, error: boolean): void {
  const id = ++serial
  notices.shown = [...notices.shown.filter((notice) => notice.text !== text), { id, text, error }].slice(
    -MOST_SHOWN,
  )
  setTimeout(() => dismiss(id), error ? SHOWN_MS.error : SHOWN_MS.notice)
}

export function notify(text: string): void {
  show(text, false)
}

export function notifyError(text: string): void {
  show(text, true)
}
