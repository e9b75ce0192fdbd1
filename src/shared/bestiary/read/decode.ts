import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'

/** What editors and spreadsheets save. Excel's "Unicode text" is UTF-16, and its plain CSV Windows-1252. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'windows-1252']

export function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 })
  return legacyHookDecode(bytes, encoding ?? undefined)
}
