type Key = Pick<Electron.Input, 'type' | 'code' | 'isAutoRepeat'>

/** Whether the players' window should fill its screen after this key. It has no field, so a plain F is free. */
export function fullScreenAfter({ type, code, isAutoRepeat }: Key, now: boolean): boolean {
  if (type !== 'keyDown' || isAutoRepeat) return now
  if (code === 'Escape') return false
  return code === 'KeyF' || code === 'F11' ? !now : now
}
