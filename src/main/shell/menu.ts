import { Menu, type BrowserWindow } from 'electron'
import type { MenuEntry } from '@shared/ipc/shell'
import { menuTemplate } from './menu-template'
import { tell } from './windows'

const MAC = process.platform === 'darwin'

let built: { shape: string; menu: Menu } | undefined

/** Most calls only enable or disable items, which needs no new menu bar. */
export function setMenu(window: BrowserWindow, entries: MenuEntry[]): void {
  const shape = JSON.stringify(entries.map(({ enabled, ...entry }) => entry))
  if (built?.shape === shape) {
    for (const { id, enabled } of entries) {
      const item = built.menu.getMenuItemById(id)
      if (item) item.enabled = enabled
    }
    return
  }
  const menu = Menu.buildFromTemplate(menuTemplate(entries, MAC, (id) => tell(window, 'runAction', id)))
  built = { shape, menu }
  // Elsewhere the application's menu would appear on the players' window too.
  if (MAC) Menu.setApplicationMenu(menu)
  else window.setMenu(menu)
}
