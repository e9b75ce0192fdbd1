import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'

/** What a file without a byte order mark may be. Excel's plain CSV is the second. */
const UNMARKED = ['utf-8', 'windows-1252']

export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(
    bytes,
    chardet.detect(bytes, { includeEncodings: UNMARKED, maxBytes: bytes.length || 1 }).encoding ?? undefined,
  )
}
