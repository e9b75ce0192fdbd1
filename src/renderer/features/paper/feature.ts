import type { Feature } from '../../state/feature'
import { encounterToPrint, openPreview } from './open-preview'

export default {
  slots: { adventure: { load: () => import('./BookletButton.svelte') } },
  actions: [
    { id: 'print', label: 'Print…', menu: 'File', keys: 'Ctrl+P', run: () => openPreview('encounter') },
    {
      id: 'save-sheet-pdf',
      label: 'Save sheet as PDF',
      menu: 'File',
      enabled: () => encounterToPrint() !== null,
      run: async () => (await import('./output')).saveSheet(encounterToPrint()),
    },
    {
      id: 'print-handout',
      label: 'Handout of the turning rule…',
      menu: 'File',
      run: () => openPreview('handout'),
    },
    { id: 'print-report', label: 'Campaign report…', menu: 'File', run: () => openPreview('report') },
  ],
} satisfies Feature
