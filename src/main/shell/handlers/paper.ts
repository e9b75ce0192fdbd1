import type { paperChannels } from '@shared/ipc/paper'
import type { Handlers } from './context'

export const paperHandlers: Handlers<typeof paperChannels> = {}
