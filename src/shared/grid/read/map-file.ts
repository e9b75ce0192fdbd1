import { MAP_LIMITS } from '../../model/map-limits'
import { Refusal } from '../../refusal'

export const MAP_EXTENSIONS = ['.dd2vtt', '.uvtt', '.df2vtt', '.png', '.jpg', '.jpeg', '.webp']

export function isMapFileName(name: string): boolean {
  return MAP_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension))
}

/** The window asks before it reads a file, and main asks again of what arrives. */
export function refuseLargeMapFile(name: string, bytes: number): void {
  if (bytes > MAP_LIMITS.fileBytes)
    throw new Refusal(`${name} is over ${MAP_LIMITS.fileBytes / 2 ** 20} MB, which is the limit for a map.`)
}

/** "the_old-tomb.dd2vtt" is "The old tomb". */
export function mapNameOf(fileName: string): string {
  const name = fileName
    .replace(/\.\w+$/, '')
    .replace(/[\s_]+|(?<=\S)-(?=\S)/g, ' ')
    .trim()
    .slice(0, 100)
  return name ? name[0]!.toUpperCase() + name.slice(1) : 'Map'
}
