import { protocol } from 'electron'
import { PICTURE_SCHEME, pictureUrl } from '@shared/ipc/wire'
import type { Workspace } from '../workspace/workspace'

/** Lets a page show the open campaign's pictures, by name. No path is ever taken from a page. */
export function servePictures(opening: Promise<Workspace>): void {
  protocol.handle(PICTURE_SCHEME, async ({ url }) => {
    const { campaign, folder } = await opening
    const file = url.slice(pictureUrl('').length)
    const bytes = campaign && (await folder.campaigns.pictures(campaign.id).read(file))
    return bytes ? new Response(bytes as Uint8Array<ArrayBuffer>) : new Response(null, { status: 404 })
  })
}
