import { openDialog } from '../../state/dialogs.svelte'
import type { Feature } from '../../state/feature'
import { notify } from '../../state/notices.svelte'
import { workspace } from '../../state/workspace.svelte'

export default {
  screens: { party: () => import('./PartyScreen.svelte') },
  actions: [
    {
      id: 'add-character',
      label: 'Add character',
      menu: 'File',
      run: async () => openDialog((await import('./CharacterDialog.svelte')).default, {}),
    },
    {
      id: 'heal-party',
      label: 'Heal the party',
      menu: 'Fight',
      enabled: () => Boolean(workspace.campaign?.party.length),
      run: async () =>
        (await workspace.dispatch({ type: 'healParty' })) && notify('The party is fully healed.'),
    },
  ],
} satisfies Feature
