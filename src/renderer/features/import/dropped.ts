import { EXTENSIONS, extensionOf, MOST_FILES } from '@shared/bestiary/read/limits'

/** A drop gives its entries only while its event lasts, so they are taken at once and walked later. */
export type Dropped = File | FileSystemDirectoryEntry

/** A vault keeps its settings and its deleted notes in folders such as ".obsidian" and ".trash". */
export function isWorthReading(path: string): boolean {
  return !/(?:^|\/)(?:\.|~\$)/.test(path) && EXTENSIONS.includes(extensionOf(path))
}

async function gather(folder: FileSystemDirectoryEntry, files: File[]): Promise<void> {
  const reader = folder.createReader()
  const next = (): Promise<FileSystemEntry[]> => new Promise(reader.readEntries.bind(reader))
  const entries: FileSystemEntry[] = []
  for (let more = await next(); more.length > 0; more = await next()) entries.push(...more)
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name))) {
    // One past the limit is enough for the readers to refuse them.
    if (files.length > MOST_FILES) return
    if (entry.isDirectory && !entry.name.startsWith('.'))
      await gather(entry as FileSystemDirectoryEntry, files)
    else if (entry.isFile && isWorthReading(entry.name))
      files.push(await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)))
  }
}

export async function filesIn(dropped: readonly Dropped[]): Promise<File[]> {
  const files: File[] = []
  for (const each of dropped)
    if (each instanceof File) files.push(each)
    else await gather(each, files)
  return files
}
