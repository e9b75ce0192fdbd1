import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import type { Result } from '@shared/ipc/channel'
import { channels, type ChannelName } from '@shared/ipc/channels'
import { WIRE } from '@shared/ipc/wire'
import { Refusal } from '@shared/refusal'
import { firstIssue } from '@shared/stored/first-issue'
import { causeOf } from '../storage/causes'
import type { Workspace } from '../workspace/workspace'
import type { Context, ChannelHandlers } from './handlers/context'
import { historyChannelHandlers } from './handlers/history'
import { mapFileHandlers } from './handlers/maps'
import { paperHandlers } from './handlers/paper'
import { shellHandlers } from './handlers/shell'
import { workspaceHandlers } from './handlers/workspace'
import { saveFile } from './save-dialog'

const handlers: ChannelHandlers<typeof channels> = {
  ...workspaceHandlers,
  ...shellHandlers,
  ...historyChannelHandlers,
  ...mapFileHandlers,
  ...paperHandlers,
}

function isChannel(name: unknown): name is ChannelName {
  return typeof name === 'string' && Object.hasOwn(channels, name)
}

function comesFrom(window: BrowserWindow, event: IpcMainInvokeEvent): boolean {
  return !window.isDestroyed() && event.senderFrame === window.webContents.mainFrame
}

/** Answers the DM's window, and no other, once a request has passed its channel's schema. */
export function answerCalls(window: BrowserWindow, opening: Promise<Workspace>): void {
  ipcMain.handle(WIRE.call, async (event, name: unknown, request: unknown): Promise<Result<unknown>> => {
    try {
      if (!comesFrom(window, event)) throw new Refusal('Only the DM’s window can do that.')
      if (!isChannel(name)) throw new Refusal('Lychgate has no such call.')
      const checked = channels[name].request.safeParse(request)
      if (!checked.success) throw new Refusal(`That cannot be used: ${firstIssue(checked.error)}.`)
      const context: Context = {
        window,
        workspace: await opening,
        saveFile: (file) => saveFile(window, file),
      }
      return { ok: true, value: await handlers[name](checked.data as never, context) }
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error)
      return { ok: false, error: causeOf(error) }
    }
  })
}
