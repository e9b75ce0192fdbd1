import { app, type WebContents } from 'electron'
import type { paperChannels, PrintJob } from '@shared/ipc/paper'
import { Refusal } from '@shared/refusal'
import { MARGINS, marginsInPoints, paperSizeFor } from '@shared/sheet/page'
import type { ChannelHandlers } from './context'

/** Chromium fills the spans, as text. The title is the document's. It draws a pixel as a point. */
const FOOTER = `
  <div style="display: flex; gap: 2em; width: 100%; margin: 0 5.4%; font: 7px sans-serif; white-space: nowrap">
    <span class="title" style="flex: 1; overflow: hidden; text-overflow: ellipsis"></span>
    <span>Page <span class="pageNumber"></span> of <span class="totalPages"></span></span>
  </div>`

function pdfOf(contents: WebContents, { size }: PrintJob): Promise<Uint8Array> {
  return contents.printToPDF({
    pageSize: size,
    margins: MARGINS,
    displayHeaderFooter: true,
    headerTemplate: '<span></span>',
    footerTemplate: FOOTER,
  })
}

async function sendToPrinter(contents: WebContents, { title, size }: PrintJob): Promise<boolean> {
  if ((await contents.getPrintersAsync()).length === 0) {
    throw new Refusal('This computer has no printer set up. Add one, or save a PDF instead.')
  }
  const margins = { marginType: 'custom', ...marginsInPoints() } as const
  return new Promise((resolve, reject) => {
    // A footer is what makes Chromium number the pages.
    contents.print({ pageSize: size, margins, header: ' ', footer: title }, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) resolve(printed)
      else reject(new Refusal(`The system says: ${reason}.`))
    })
  })
}

export const paperHandlers: ChannelHandlers<typeof paperChannels> = {
  // The page's own language is one of the few that an installer holds, so it says nothing of the country.
  usualPaper: () => paperSizeFor(app.getSystemLocale()),
  savePdf: (job, { window, saveFile }) =>
    saveFile({ name: job.title, extension: 'pdf', content: () => pdfOf(window.webContents, job) }),
  print: (job, { window }) => sendToPrinter(window.webContents, job),
}
