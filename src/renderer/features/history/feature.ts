import type { Feature } from '../../state/feature'
import { exportCampaign, importCampaign } from './transfer'
import WarmUp from './WarmUp.svelte'

export default {
  overlay: WarmUp,
  screens: { history: () => import('./HistoryScreen.svelte') },
  slots: { 'encounter-list': { load: () => import('./FinishedEncounters.svelte') } },
  actions: [
    { id: 'export-campaign', label: 'Export the campaign', menu: 'File', run: exportCampaign },
    {
      id: 'import-campaign',
      label: 'Import a campaign',
      menu: 'File',
      enabled: () => true,
      run: importCampaign,
    },
  ],
} satisfies Feature
