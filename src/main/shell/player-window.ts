import { screen, type BrowserWindow } from 'electron'
import { playerView } from '@shared/roster/player-view'
import type { Workspace } from '../workspace/workspace'
import { fullScreenAfter } from './full-screen'
import { createWindow, showView, tell } from './windows'

let current: BrowserWindow | undefined

/** On a screen other than the DM's, where there is one. Wayland lets no program place a window, and ignores it. */
function position(dm: BrowserWindow): { x: number; y: number } | undefined {
  const own = screen.getDisplayMatching(dm.getBounds())
  const other = screen.getAllDisplays().find(({ id }) => id !== own.id)?.workArea
  return other && { x: other.x + 40, y: other.y + 40 }
}

export async function setPlayerWindow(open: boolean, dm: BrowserWindow, workspace: Workspace): Promise<void> {
  if (!open) return current?.close()
  if (current) return current.show()

  const { window, loaded } = createWindow('player', { width: 960, height: 680, ...position(dm) })
  current = window
  window.removeMenu()
  window.webContents.on('before-input-event', (_event, key) => {
    const wanted = fullScreenAfter(key, window.isFullScreen())
    if (wanted !== window.isFullScreen()) window.setFullScreen(wanted)
  })
  let shown: string | undefined
  const show = (): void => {
    const view = playerView(workspace.campaign, workspace.place.encounterId)
    const text = JSON.stringify(view)
    if (text !== shown) showView(window, view)
    shown = text
  }
  window.webContents.on('did-finish-load', () => {
    shown = undefined
    show()
  })
  workspace.on('update', show)
  window.on('closed', () => {
    workspace.off('update', show)
    current = undefined
    tell(dm, 'playerWindow', false)
  })
  tell(dm, 'playerWindow', true)
  await loaded.catch(() => {})
}
