import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuEntry } from '@shared/ipc/shell'

const SEPARATOR: Item = { type: 'separator' }
const ORDER = ['File', 'Edit', 'Fight', 'Creature', 'Map', 'View', 'Window', 'Help']

function roles(...names: Array<Item['role']>): Item[] {
  return names.map((role) => ({ role }))
}

function groups(...parts: Item[][]): Item[] {
  return parts
    .filter((part) => part.length > 0)
    .flatMap((part, place) => (place ? [SEPARATOR, ...part] : part))
}

/** The renderer's actions as a menu bar, with what each system expects around them. */
export function menuTemplate(entries: MenuEntry[], mac: boolean, run: (id: string) => void): Item[] {
  const item = ({ id, label, keys, enabled }: MenuEntry): Item => {
    // A Mac registers every accelerator that it shows, and a bare letter would fire while a name is typed.
    const shown = keys && (!mac || keys.includes('Ctrl+'))
    return {
      id,
      label: label.replaceAll('&', '&&'),
      enabled,
      accelerator: shown ? keys.replace('Ctrl+', 'CmdOrCtrl+').replace('Arrow', '') : undefined,
      registerAccelerator: false,
      click: () => run(id),
    }
  }
  const about = mac ? entries.filter(({ id }) => id === 'about') : []
  const system: Record<string, Item[]> = {
    File: roles(mac ? 'close' : 'quit'),
    Edit: roles('cut', 'copy', 'paste', 'selectAll'),
    View: roles('togglefullscreen'),
    Window: mac ? roles('minimize', 'zoom', 'front') : [],
  }

  const menus = [...new Set([...ORDER, ...entries.map(({ menu }) => menu)])].flatMap((name): Item[] => {
    const own = entries.filter((entry) => entry.menu === name && !about.includes(entry))
    const submenu = groups(own.map(item), Object.hasOwn(system, name) ? (system[name] ?? []) : [])
    const role = mac && name === 'Help' ? 'help' : mac && name === 'Window' ? 'window' : undefined
    return submenu.length > 0 ? [{ label: name, role, submenu }] : []
  })
  if (!mac) return menus
  const submenu = groups(
    about.map(item),
    roles('services'),
    roles('hide', 'hideOthers', 'unhide'),
    roles('quit'),
  )
  return [{ label: 'Lychgate', submenu }, ...menus]
}
