import type { mapChannels } from '@shared/ipc/maps'
import type { ChannelHandlers } from './context'

export const mapFileHandlers: ChannelHandlers<typeof mapChannels> = {
  async readMap({ name, bytes }, { workspace }) {
    const { readMap } = await import('../../maps/read-map')
    return readMap(name, bytes, workspace.folder.campaigns.pictures(workspace.opened().campaign.id))
  },
}
