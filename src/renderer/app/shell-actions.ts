import type { Action } from '../state/actions'
import { call } from '../state/bridge'
import { openDialog, openDialogs } from '../state/dialogs.svelte'
import { workspace } from '../state/workspace.svelte'
import { dialogShows } from '../ui/held-keys'
import KeysDialog from './KeysDialog.svelte'
import Palette from './Palette.svelte'
import { goToScreen, SCREENS } from './screens'
import { turnBack } from './undoing'

const always = (): boolean => true

const ZOOMS = [
  { id: 'zoom-in', label: 'Zoom in', keys: 'Ctrl+=', way: 'in' },
  { id: 'zoom-out', label: 'Zoom out', keys: 'Ctrl+-', way: 'out' },
  { id: 'zoom-reset', label: 'Actual size', keys: 'Ctrl+0', way: 'reset' },
] as const

function openPalette(): void {
  if (!openDialogs().some(({ component }) => component === Palette))
    openDialog(Palette, { overDialog: dialogShows() })
}

export const shellActions: Action[] = [
  {
    id: 'undo',
    label: 'Undo',
    menu: 'Edit',
    keys: 'Ctrl+Z',
    enabled: () => Boolean(workspace.undoLabel),
    repeats: true,
    run: () => turnBack('undo'),
  },
  {
    id: 'redo',
    label: 'Redo',
    menu: 'Edit',
    keys: 'Ctrl+Shift+Z',
    enabled: () => Boolean(workspace.redoLabel),
    repeats: true,
    run: () => turnBack('redo'),
  },
  {
    id: 'palette',
    label: 'Find an action',
    menu: 'View',
    keys: 'Ctrl+K',
    enabled: always,
    overDialogs: true,
    run: openPalette,
  },
  {
    id: 'keys',
    label: 'List the keys',
    menu: 'Help',
    keys: '?',
    enabled: always,
    run: () => openDialog(KeysDialog, {}),
  },
  ...SCREENS.map(({ id, label }, index): Action => ({
    id: `go-${id}`,
    label: `Go to ${label}`,
    menu: 'View',
    keys: `Ctrl+${index + 1}`,
    run: () => goToScreen(id),
  })),
  ...ZOOMS.map(({ way, ...names }): Action => ({
    ...names,
    menu: 'View',
    enabled: always,
    repeats: true,
    overDialogs: true,
    run: () => void call('zoom', way),
  })),
]
