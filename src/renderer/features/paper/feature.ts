import { openDialog } from '../../state/dialogs.svelte'
import type { Feature } from '../../state/feature'
import { workspace } from '../../state/workspace.svelte'

function openEncounterId(): string | null {
  const { campaign, place } = workspace
  return campaign?.encounters.find(({ id }) => id === place.encounterId)?.id ?? null
}

async function preview(subject: 'encounter' | 'report' | 'handout'): Promise<void> {
  openDialog((await import('./PrintDialog.svelte')).default, { subject, encounterId: openEncounterId() })
}

export default {
  actions: [
    { id: 'print', label: 'Print…', menu: 'File', keys: 'Ctrl+P', run: () => preview('encounter') },
    {
      id: 'save-sheet-pdf',
      label: 'Save sheet as PDF',
      menu: 'File',
      enabled: () => openEncounterId() !== null,
      run: async () => (await import('./output')).saveSheet(openEncounterId()),
    },
    {
      id: 'print-handout',
      label: 'Handout of the turning rule…',
      menu: 'File',
      run: () => preview('handout'),
    },
    { id: 'print-report', label: 'Campaign report…', menu: 'File', run: () => preview('report') },
  ],
} satisfies Feature
