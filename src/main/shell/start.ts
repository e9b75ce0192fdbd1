import { once } from 'node:events'
import { join } from 'node:path'
import { app, nativeTheme, type BrowserWindow } from 'electron'
import { DataFolder } from '../storage/data-folder'
import { Preferences } from '../workspace/preferences'
import { Workspace } from '../workspace/workspace'
import { bringForward, showDmWindow } from './dm-window'
import { answerCalls } from './ipc'
import { guardQuitting } from './quitting'
import { servePictures } from './serve-pictures'
import { tell } from './windows'

async function open(window: BrowserWindow): Promise<Workspace> {
  const parsed = once(window.webContents, 'dom-ready')
  const folder = new DataFolder(join(app.getPath('userData'), 'data'))
  const preferences = await Preferences.load(folder.root)
  nativeTheme.themeSource = preferences.settings.theme
  void parsed.then(() => showDmWindow(window, preferences))
  app.on('second-instance', () => bringForward(window))

  const workspace = new Workspace(folder, preferences)
  workspace.on('update', (update) => tell(window, 'update', update))
  guardQuitting(window, workspace)
  await workspace.start()
  return workspace
}

/** Puts the DM's data behind a window that is still hidden. Its page is loading, and may call at any moment. */
export async function start(window: BrowserWindow): Promise<void> {
  const opening = open(window)
  answerCalls(window, opening)
  servePictures(opening)
  await opening
}
