import { LIMITS } from '../../model/limits'
import { Refusal } from '../../refusal'
import { readJson } from './json'
import type { Harvest } from './reading'
import { looksLikeSheet, readSheet } from './sheet'
import { readText } from './text/read-text'

const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[{\]])/

function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`
}

function refuseLongText(text: string): void {
  if (text.length > LIMITS.pasteBytes || new TextEncoder().encode(text).length > LIMITS.pasteBytes)
    throw new Refusal(
      `This text is over the limit of ${megabytes(LIMITS.pasteBytes)}. Take it in smaller parts.`,
    )
}

/** For callers to ask before they load a file. */
export function refuseLargeFile(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    throw new Refusal(`${name} is over the limit of ${megabytes(LIMITS.fileBytes)} for a file.`)
}

function harvestOf(source: string, extension: string): Harvest {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  if (!text.trim()) throw new Refusal('There is nothing to read: the text is empty.')
  if (extension === 'json' || JSON_START.test(text)) return readJson(text)
  // A Mac or a PDF may write an accent as a character of its own, which would end a word.
  const composed = text.normalize()
  if (extension === 'csv' || extension === 'tsv' || looksLikeSheet(composed)) return readSheet(composed)
  refuseLongText(composed)
  return { form: 'text', readings: readText(composed), badRows: [], unusedColumns: [] }
}

function withMonsters(harvest: Harvest): Harvest {
  if (harvest.readings.length > 0 || harvest.badRows.length > 0) return harvest
  throw new Refusal(
    harvest.form === 'text'
      ? 'No stat block was found in this text. One needs labelled figures, such as “Hit Dice: 4d12” or “hp 26 (4 HD)”.'
      : 'This list has no monsters in it.',
  )
}

/** Stat blocks, or rows copied from a spreadsheet, or JSON. */
export function readPaste(text: string): Harvest {
  refuseLongText(text)
  return withMonsters(harvestOf(text, ''))
}

export function readFile(name: string, bytes: Uint8Array): Harvest {
  refuseLargeFile(name, bytes.length)
  return withMonsters(harvestOf(decoded(name, bytes), /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? ''))
}

function decoded(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal(`${name} is not UTF-8 text. Save it again as UTF-8: in a spreadsheet, as “CSV UTF-8”.`)
  }
}
