import nodePath, { type PlatformPath } from 'node:path'
import { fileURLToPath } from 'node:url'
import { pictureUrl } from '@shared/ipc/wire'

/** On Windows `c:\` and `C:\` are one drive, which `relative` knows. */
export function isWithin(folder: string, file: string, path: PlatformPath = nodePath): boolean {
  const way = path.relative(folder, file)
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way)
}

/** Whether a page may ask for this. Files are compared as paths: Node and Chromium spell one file's URL differently. */
export function isOwn(url: string, page: URL): boolean {
  if (/^(data|blob|devtools):/.test(url) || url.startsWith(pictureUrl(''))) return true
  if (page.protocol === 'http:')
    return ['http', 'ws'].some((scheme) => url.startsWith(`${scheme}://${page.host}/`))
  try {
    return isWithin(fileURLToPath(new URL('.', page)), fileURLToPath(url))
  } catch {
    // It is not a file's URL.
    return false
  }
}
