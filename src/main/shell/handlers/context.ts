import type { BrowserWindow } from 'electron'
import type * as z from 'zod'
import type { Channel } from '@shared/ipc/channel'
import type { Workspace } from '../../workspace/workspace'
import type { FileToSave } from '../save-dialog'

export interface Context {
  workspace: Workspace
  /** The DM's window, which made the call. */
  window: BrowserWindow
  /** Asks where, then writes. Gives the file's name, or null when the DM cancels. */
  saveFile(file: FileToSave): Promise<string | null>
}

/** One function for each channel of a table. It gets the checked request; what it throws becomes the error. */
export type ChannelHandlers<Table> = {
  [Name in keyof Table]: Table[Name] extends Channel<infer Request, infer Answer>
    ? (request: z.output<Request>, context: Context) => Answer | Promise<Answer>
    : never
}
