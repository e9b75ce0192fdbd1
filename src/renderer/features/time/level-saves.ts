import { playNight } from '@shared/campaign/handlers/time'
import { preview } from '@shared/campaign/preview'
import type { Campaign } from '@shared/model/campaign'
import { openDialog } from '../../state/dialogs.svelte'
import { TypedThrows } from '../../views/resolve/typed-throws.svelte'
import { beginDay } from './begin-day'
import NewDayDialog from './NewDayDialog.svelte'

/** The dead, and monsters that are only prepared, have no saves to make. */
export async function askForLevelSaves(campaign: Campaign): Promise<void> {
  const { report } = preview(campaign, (draft) => playNight(draft, new TypedThrows().tray()))
  if (report?.length) openDialog(NewDayDialog, { campaign })
  else await beginDay()
}
