import type { mapChannels } from '@shared/ipc/maps'
import type { Handlers } from './context'

export const mapFileHandlers: Handlers<typeof mapChannels> = {
  async readMap({ name, bytes }, { workspace }) {
    const { readMap } = await import('../../maps/read-map')
    return readMap(name, bytes, workspace.folder.campaigns.pictures(workspace.opened().campaign.id))
  },
}
