import { getSystemErrorMap } from 'node:util'
import { errorCode } from './durable'

const CAUSES: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is used up.',
  EFBIG: 'The file is larger than the disk allows.',
  EROFS: 'The folder is read-only.',
  EACCES: 'The folder is read-only, or you have no permission to use it.',
  EPERM: 'The folder is read-only, or another program holds the file.',
  EBUSY: 'Another program holds the file.',
  EISDIR: 'A folder is in the way of the file.',
  ENOENT: 'That file or folder is not there any more.',
  ENOTDIR: 'A file is in the way of the folder.',
  EEXIST: 'A file is in the way of the folder.',
  ENAMETOOLONG: 'The path is longer than the system allows.',
  EIO: 'The disk reported a fault.',
}

/** Why something failed, as a sentence for the DM. */
export function causeOf(error: unknown): string {
  const code = errorCode(error) ?? ''
  if (CAUSES[code]) return CAUSES[code]
  if ((error as NodeJS.ErrnoException | undefined)?.syscall) {
    const [, words = 'unknown error'] =
      [...getSystemErrorMap().values()].find(([name]) => name === code) ?? []
    return `The system says: ${words}.`
  }
  if ([TypeError, RangeError, ReferenceError].some((slip) => error instanceof slip))
    return 'Lychgate has met a fault of its own, and could not do that.'
  return error instanceof Error ? error.message : String(error)
}
