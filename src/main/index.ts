import { app, dialog, Menu } from 'electron'
import { FIRST_SIZE } from './shell/bounds'
import { lockDown } from './shell/security'
import { createWindow } from './shell/windows'
import { causeOf } from './storage/causes'

async function launch(): Promise<void> {
  Menu.setApplicationMenu(null)
  // The app uses no network, so a process for it would only slow the launch.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess,NetworkServiceInProcess2')
  await app.whenReady()
  lockDown()
  // The window's process starts while the rest of main loads.
  const { window } = createWindow('dm', { ...FIRST_SIZE, show: false })
  await (await import('./shell/start')).start(window)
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
