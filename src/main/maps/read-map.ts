import { mapNameOf, refuseLargeMapFile } from '@shared/grid/read/map-file'
import { readUniversalVtt } from '@shared/grid/read/universal-vtt'
import type { MapRead } from '@shared/ipc/maps'
import type { Pictures } from '../storage/pictures'

/** Throws a Refusal that names the file and the cause, and has then stored nothing. */
export async function readMap(name: string, bytes: Uint8Array, pictures: Pictures): Promise<MapRead> {
  refuseLargeMapFile(name, bytes.length)
  const bare = await pictures.store(bytes)
  if (bare) return { kind: 'picture', name: mapNameOf(name), file: bare }

  const { map, size, image } = readUniversalVtt(name, bytes)
  const file = await pictures.store(Buffer.from(image, 'base64'))
  const picture = file ? { file, x: 0, y: 0, width: size.x, height: size.y } : null
  const caveat =
    image && !file
      ? `The picture in ${name} is no PNG, JPEG or WebP, so the map has only its walls and doors.`
      : null
  return { kind: 'map', map: { ...map, picture }, caveat }
}
