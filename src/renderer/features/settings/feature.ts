import { openDialog } from '../../state/dialogs.svelte'
import type { Feature } from '../../state/feature'
import TroubleWatch from './TroubleWatch.svelte'

const always = (): boolean => true

export default {
  screens: { settings: () => import('./SettingsScreen.svelte') },
  overlay: TroubleWatch,
  actions: [
    {
      id: 'backups',
      label: 'Backups and deleted campaigns',
      menu: 'File',
      enabled: always,
      run: async () => openDialog((await import('./BackupsDialog.svelte')).default, {}),
    },
    {
      id: 'guide',
      label: 'Guide',
      menu: 'Help',
      keys: 'F1',
      enabled: always,
      run: async () => openDialog((await import('./GuideDialog.svelte')).default, {}),
    },
    {
      id: 'about',
      label: 'About Lychgate',
      menu: 'Help',
      enabled: always,
      run: async () => openDialog((await import('./AboutDialog.svelte')).default, {}),
    },
  ],
} satisfies Feature
