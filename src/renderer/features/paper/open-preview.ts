import type { Adventure } from '@shared/model/adventure'
import { openDialog } from '../../state/dialogs.svelte'
import { workspace } from '../../state/workspace.svelte'

export type PrintSubject = 'encounter' | 'report' | 'handout' | Adventure

export function encounterToPrint(): string | null {
  const { campaign, place } = workspace
  return campaign?.encounters.find(({ id }) => id === place.encounterId)?.id ?? null
}

export async function openPreview(subject: PrintSubject): Promise<void> {
  openDialog((await import('./PrintDialog.svelte')).default, { subject, encounterId: encounterToPrint() })
}
