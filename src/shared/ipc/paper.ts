import * as z from 'zod'
import { PaperSize } from '../sheet/page'
import { channel } from './channel'

/** The pages themselves are in the DM's window, which shows nothing else to a printer. */
const PrintJob = z.object({ title: z.string().max(1000), size: PaperSize })
export type PrintJob = z.infer<typeof PrintJob>

export const paperChannels = {
  /** By the system's locale. */
  usualPaper: channel(z.undefined()).answers<PaperSize>(),
  /** Answers with the name that the DM gave the file, or null when the dialog was cancelled. */
  savePdf: channel(PrintJob).answers<string | null>(),
  /** Answers false when the dialog was cancelled. */
  print: channel(PrintJob).answers<boolean>(),
}
