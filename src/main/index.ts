import { join } from 'node:path'
import { app, dialog, Menu, nativeTheme } from 'electron'
import { bringForward, openDmWindow } from './shell/dm-window'
import { answerCalls } from './shell/ipc'
import { guardQuitting } from './shell/quitting'
import { lockDown } from './shell/security'
import { tell } from './shell/windows'
import { causeOf } from './storage/causes'
import { DataFolder } from './storage/data-folder'
import { Preferences } from './workspace/preferences'
import { Workspace } from './workspace/workspace'

async function launch(): Promise<void> {
  Menu.setApplicationMenu(null)
  const folder = new DataFolder(join(app.getPath('userData'), 'data'))
  const [preferences] = await Promise.all([Preferences.load(folder.root), app.whenReady()])

  lockDown()
  nativeTheme.themeSource = preferences.settings.theme
  const window = openDmWindow(preferences)
  app.on('second-instance', () => bringForward(window))

  const workspace = new Workspace(folder, preferences)
  workspace.on('update', (update) => tell(window, 'update', update))
  answerCalls(window, workspace)
  guardQuitting(window, workspace)
  await workspace.start()
}

// Two processes on one data folder would lose each other's changes.
if (app.requestSingleInstanceLock()) {
  launch().catch((error: unknown) => {
    dialog.showErrorBox('Lychgate cannot start', causeOf(error))
    app.exit(1)
  })
} else {
  app.quit()
}
