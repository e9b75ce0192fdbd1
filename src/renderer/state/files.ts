import type { RequestOf } from '@shared/ipc/channels'
import { call } from './bridge'
import { notify, notifyError } from './notices.svelte'

/** Runs the system's save dialog, and tells the DM what came of it. */
export async function saveTextFile(file: RequestOf<'saveTextFile'>): Promise<void> {
  const saved = await call('saveTextFile', file)
  if (!saved.ok) notifyError(saved.error)
  else if (saved.value) notify(`Wrote ${saved.value}.`)
}
