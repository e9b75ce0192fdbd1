import type { historyChannels } from '@shared/ipc/history'
import type { Handlers } from './context'

export const historyHandlers: Handlers<typeof historyChannels> = {}
