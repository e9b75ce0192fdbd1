import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Backup } from '@shared/ipc/workspace'
import { isSetAside } from './archive-files'
import type { Backups } from './backups'
import { ARCHIVE } from './campaign-folders'
import { moveDurably, unlessMissing } from './durable'

const READY = '.restored'

/** Where a file or folder that failed to load is kept for good. */
export function asidePath(root: string, path: string): string {
  const stamp = new Date().toISOString().slice(0, 10)
  return join(root, 'damaged', `${stamp}-${randomBytes(3).toString('hex')}-${basename(path)}`)
}

/**
 * Swaps a folder for one of its backups, and returns the backup that takes the swap back.
 * Stopped at any point, it leaves the old folder or the new one, once `finishRestores` has run.
 */
export async function restore(root: string, backups: Backups, id: string): Promise<Backup | null> {
  const { folder } = backups.source
  const staged = join(root, 'staging', 'restoring')
  const replaced = join(root, 'staging', 'replaced')
  const ready = folder + READY

  await finishRestore(folder)
  for (const leftover of [staged, replaced]) await rm(leftover, { recursive: true, force: true })
  await backups.unpack(id, staged)
  const before = await backups.take('restore')
  const archived = await unlessMissing(readdir(join(folder, ARCHIVE)), [])
  const damaged = !before?.sound || archived.some(isSetAside)
  try {
    await moveDurably(staged, ready)
    if (existsSync(folder)) await moveDurably(folder, damaged ? asidePath(root, folder) : replaced)
  } finally {
    await finishRestore(folder)
  }
  await rm(replaced, { recursive: true, force: true })
  return before
}

/** Puts the newest good backup in the place of a folder that has gone, so that there is something to save into. */
export async function refillFolder(root: string, backups: Backups): Promise<void> {
  const newest = !existsSync(backups.source.folder) && (await backups.newestGood())
  if (newest) await restore(root, backups, newest.id)
}

/** The old folder's leaving decides it: before that a restore is dropped, and after it completed. */
async function finishRestore(folder: string): Promise<void> {
  const ready = folder + READY
  if (!existsSync(ready)) return
  if (existsSync(folder)) await rm(ready, { recursive: true })
  else await moveDurably(ready, folder)
}

/** Settles the restores among a parent's folders that a crash interrupted. */
export async function finishRestores(parent: string): Promise<void> {
  for (const name of await unlessMissing(readdir(parent), []))
    if (name.endsWith(READY)) await finishRestore(join(parent, name.slice(0, -READY.length)))
}
