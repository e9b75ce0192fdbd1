import { refuseLargeCampaign } from '@shared/history/file-limit'
import type { HistoryFilter } from '@shared/history/filter'
import type { Result } from '@shared/ipc/channel'
import type { Exported } from '@shared/ipc/history'
import { call } from '../../state/bridge'
import { notify, notifyError } from '../../state/notices.svelte'
import { workspace } from '../../state/workspace.svelte'
import { listed } from '@shared/text/format'

function report(result: Result<Exported>): void {
  if (!result.ok) return notifyError(`Not exported. ${result.error}`)
  if (!result.value) return
  const { fileName, damage } = result.value
  if (damage.length === 0) notify(`Exported as ${fileName}.`)
  else notifyError(`Exported as ${fileName}, without the history that cannot be read. ${damage[0]}`)
}

export async function exportLedger(filter: HistoryFilter): Promise<void> {
  report(await call('exportLedger', filter))
}

export async function exportCampaign(): Promise<void> {
  const result = await call('exportCampaign')
  report(result)
  const lost = (result.ok && result.value?.lostPictures) || []
  if (lost.length > 0) notifyError(`The export has no picture for ${listed(lost)}: its file is missing.`)
}

export function importCampaign(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,.gz' })
  input.onchange = () => input.files?.[0] && void importFile(input.files[0])
  input.click()
}

async function importFile(file: File): Promise<void> {
  try {
    refuseLargeCampaign(file.name, file.size)
    const bytes = new Uint8Array(await file.arrayBuffer())
    if (await workspace.ask('importCampaign', { name: file.name, bytes }))
      notify(`Imported ${workspace.campaign?.name}.`)
  } catch (error) {
    notifyError((error as Error).message)
  }
}
