import { flushSync, mount, unmount } from 'svelte'
import type { Result } from '@shared/ipc/channel'
import type { PrintJob } from '@shared/ipc/paper'
import type { PaperSize } from '@shared/sheet/page'
import { printoutOf, type Printout } from '@shared/sheet/printout'
import { call } from '../../state/bridge'
import { notify, notifyError } from '../../state/notices.svelte'
import { workspace } from '../../state/workspace.svelte'
import PrintCopy from './PrintCopy.svelte'
import { paperSize } from './preferences'

/** Done, cancelled, or why it failed. */
export type Sent = Result<boolean>

let busy = false

/** Lays the pages out where only a printer sees them, for as long as main needs them. */
async function withPages<Answer>(
  printout: Printout,
  size: PaperSize,
  send: (job: PrintJob) => Promise<Result<Answer>>,
): Promise<Result<Answer>> {
  if (busy) return { ok: false, error: 'The last print or save has not finished yet.' }
  busy = true
  const { title } = document
  const copy = mount(PrintCopy, { target: document.body, props: { printout, size } })
  try {
    document.title = printout.title
    flushSync()
    // A font starts to load only when a layout first needs it.
    document.body.getBoundingClientRect()
    await document.fonts.ready
    return await send({ title: printout.title, size })
  } finally {
    document.title = title
    await unmount(copy)
    busy = false
  }
}

export async function savePdf(printout: Printout, size: PaperSize): Promise<Sent> {
  const result = await withPages(printout, size, (job) => call('savePdf', job))
  if (!result.ok) return { ok: false, error: `The PDF was not saved. ${result.error}` }
  if (result.value) notify(`Wrote ${result.value}.`)
  return { ok: true, value: result.value !== null }
}

export async function print(printout: Printout, size: PaperSize): Promise<Sent> {
  const result = await withPages(printout, size, (job) => call('print', job))
  if (!result.ok) return { ok: false, error: `Nothing was printed. ${result.error}` }
  if (result.value) notify('Sent to the printer.')
  return result
}

export async function saveSheet(encounterId: string | null): Promise<void> {
  const { campaign } = workspace
  const encounter = campaign?.encounters.find(({ id }) => id === encounterId)
  if (!campaign || !encounter) return
  const sent = await savePdf(printoutOf(campaign, [encounter]), paperSize())
  if (!sent.ok) notifyError(sent.error)
}
