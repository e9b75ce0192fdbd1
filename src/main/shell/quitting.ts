import { setTimeout as sleep } from 'node:timers/promises'
import { app, dialog, type BrowserWindow } from 'electron'
import type { Workspace } from '../workspace/workspace'

const PATIENCE_MS = 500

/** A field hands over what was typed when it loses the focus. */
async function leaveField(window: BrowserWindow): Promise<void> {
  const leaving = window.webContents.executeJavaScript('document.activeElement?.blur()').catch(() => {})
  await Promise.race([leaving, sleep(PATIENCE_MS)])
}

async function mayQuit(window: BrowserWindow, workspace: Workspace): Promise<boolean> {
  await leaveField(window)
  const cause = await workspace.close()
  if (cause === null) return true
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your last changes are not saved',
    detail: `${cause} Lychgate keeps trying while it is open, and can export the campaign to another place.`,
    buttons: ['Keep Lychgate open', 'Quit and lose them'],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 1
}

/** Closing the DM's window quits, once the last write is on disk or the DM has been warned. */
export function guardQuitting(window: BrowserWindow, workspace: Workspace): void {
  let deciding = false
  window.on('close', (event) => {
    event.preventDefault()
    if (deciding) return
    deciding = true
    void mayQuit(window, workspace).then((quit) => {
      deciding = false
      if (quit) window.destroy()
    })
  })
  window.on('closed', () => app.quit())
}
