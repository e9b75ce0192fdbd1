import { openDialog } from '../../state/dialogs.svelte'
import type { Feature } from '../../state/feature'
import { notify } from '../../state/notices.svelte'
import { workspace } from '../../state/workspace.svelte'
import NameDialog from '../common/NameDialog.svelte'
import NewCampaignDialog from './NewCampaignDialog.svelte'

const always = (): boolean => true

function rename(): void {
  openDialog(NameDialog, {
    title: 'Rename the campaign',
    verb: 'Rename',
    name: workspace.campaign!.name,
    onname: (name: string) => workspace.dispatch({ type: 'renameCampaign', name }),
  })
}

async function remove(): Promise<void> {
  const { id, name } = workspace.campaign!
  const offer = { label: 'Bring it back', run: () => workspace.ask('bringBackCampaign', id) }
  if (await workspace.deleteCampaign(id)) notify(`Deleted ${name}.`, { topic: id, offer })
}

export default {
  actions: [
    {
      id: 'new-campaign',
      label: 'New campaign',
      menu: 'File',
      enabled: always,
      run: () => openDialog(NewCampaignDialog, {}),
    },
    {
      id: 'open-sample',
      label: 'Open the sample campaign',
      menu: 'File',
      enabled: always,
      run: workspace.openSample,
    },
    { id: 'rename-campaign', label: 'Rename the campaign', menu: 'File', run: rename },
    { id: 'delete-campaign', label: 'Delete the campaign', menu: 'File', run: remove },
  ],
} satisfies Feature
