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
  EIO: 'The disk reported a fault.',
}

/** Why something failed, as a sentence for the DM. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error))
}
