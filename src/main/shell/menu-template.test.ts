import type { MenuItemConstructorOptions as Item } from 'electron'
import { expect, it } from 'vitest'
import { menuTemplate } from './menu-template'

const entries = [
  { id: 'about', label: 'About', menu: 'Help', enabled: true },
  { id: 'guide', label: 'Guide', menu: 'Help', enabled: true },
  { id: 'next', label: 'Next turn', menu: 'Fight', keys: 'N', enabled: false },
  { id: 'undo', label: 'Undo', menu: 'Edit', keys: 'Ctrl+Z', enabled: true },
]

function bar(mac: boolean) {
  const word = ({ id, role, accelerator }: Item) => [id ?? role, accelerator].filter(Boolean).join(' ') || '-'
  const menus = menuTemplate(entries, mac, () => {})
  return Object.fromEntries(
    menus.map(({ label, submenu }) => [label, (submenu as Item[]).map(word).join(', ')]),
  )
}

it('has Quit under File and About under Help, away from a Mac', () => {
  expect(Object.keys(bar(false))).toEqual(['File', 'Edit', 'Fight', 'View', 'Help'])
  expect(bar(false)).toMatchObject({
    File: 'quit',
    Edit: 'undo CmdOrCtrl+Z, -, cut, copy, paste, selectAll',
    Fight: 'next N',
    Help: 'about, guide',
  })
})

it('has both under the app’s name on a Mac, which is given no bare letter to register', () => {
  expect(Object.keys(bar(true))).toEqual(['Lychgate', 'File', 'Edit', 'Fight', 'View', 'Window', 'Help'])
  expect(bar(true)).toMatchObject({
    Lychgate: expect.stringMatching(/^about.*quit$/),
    Fight: 'next',
    Help: 'guide',
  })
})
