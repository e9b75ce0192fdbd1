import { screen, type BrowserWindow } from 'electron'
import type { Preferences } from '../workspace/preferences'
import { placeWindow, SMALLEST } from './bounds'
import { pageColour } from './windows'

const REST_MS = 400

/** Shows the DM's window where it was left. */
export function showDmWindow(window: BrowserWindow, preferences: Preferences): void {
  const last = preferences.settings.window
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea)
  window.setMinimumSize(SMALLEST.width, SMALLEST.height)
  window.setBounds(placeWindow(last, screen.getPrimaryDisplay().workArea, screens))
  window.setBackgroundColor(pageColour())
  window.show()
  if (last?.maximized) window.maximize()

  let resting: NodeJS.Timeout | undefined
  const remember = (): void => {
    clearTimeout(resting)
    preferences.set({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } })
  }
  const rememberSoon = (): void => {
    clearTimeout(resting)
    resting = setTimeout(() => window.isDestroyed() || remember(), REST_MS)
  }
  window.on('resize', rememberSoon).on('move', rememberSoon).on('close', remember)
  // Main holds the truth, so a page that dies loses nothing. One that cannot start would only fail again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'launch-failed' && reason !== 'integrity-failure' && !window.isDestroyed()) window.reload()
  })
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}
