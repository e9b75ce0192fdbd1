import type { Action } from '../state/actions'
import { openDialog } from '../state/dialogs.svelte'
import { workspace } from '../state/workspace.svelte'
import KeysDialog from './KeysDialog.svelte'
import Palette from './Palette.svelte'
import { goToScreen, SCREENS } from './screens'

const always = (): boolean => true

export const shellActions: Action[] = [
  {
    id: 'undo',
    label: 'Undo',
    menu: 'Edit',
    keys: 'Ctrl+Z',
    enabled: () => Boolean(workspace.undoLabel),
    run: () => workspace.undo(),
  },
  {
    id: 'redo',
    label: 'Redo',
    menu: 'Edit',
    keys: 'Ctrl+Shift+Z',
    enabled: () => Boolean(workspace.redoLabel),
    run: () => workspace.redo(),
  },
  {
    id: 'palette',
    label: 'Find an action',
    menu: 'View',
    keys: 'Ctrl+K',
    enabled: always,
    run: () => openDialog(Palette, {}),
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
]
