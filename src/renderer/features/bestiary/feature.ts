import { openDialog } from '../../state/dialogs.svelte'
import type { Feature } from '../../state/feature'
import { workspace } from '../../state/workspace.svelte'

export default {
  screens: { bestiary: () => import('./BestiaryScreen.svelte') },
  actions: [
    {
      id: 'new-monster',
      label: 'New monster',
      menu: 'File',
      run: async () => {
        workspace.go({ screen: 'bestiary' })
        openDialog((await import('./editor/MonsterEditor.svelte')).default, {})
      },
    },
  ],
} satisfies Feature
