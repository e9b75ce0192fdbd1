import type { Adventure } from '@shared/model/adventure'
import type { Action } from '../../state/actions'
import { openDialog } from '../../state/dialogs.svelte'
import { notify } from '../../state/notices.svelte'
import { workspace } from '../../state/workspace.svelte'
import NameDialog from '../common/NameDialog.svelte'

export function renameAdventure({ id, name }: Adventure): void {
  openDialog(NameDialog, {
    title: 'Rename the adventure',
    verb: 'Rename',
    name,
    onname: (typed: string) => workspace.dispatch({ type: 'editAdventure', adventureId: id, name: typed }),
  })
}

export async function deleteAdventure({ id, name }: Adventure): Promise<void> {
  if (await workspace.dispatch({ type: 'deleteAdventure', adventureId: id }))
    notify(`Deleted ${name} and its notes. Undo brings it back.`)
}

export const adventureActions: Action[] = [
  {
    id: 'new-adventure',
    label: 'New adventure',
    menu: 'File',
    run: async () =>
      openDialog((await import('./list/AdventureDialog.svelte')).default, { campaign: workspace.campaign! }),
  },
]
