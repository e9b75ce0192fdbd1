import { readFile as readBytes, stat } from 'node:fs/promises'
import { readFile, refuseLargeFile } from '@shared/bestiary/read/read'
import type { BadRow } from '@shared/bestiary/read/reading'
import { figuresOf, HEADINGS, summaryOf, type Summary } from '@shared/bestiary/read/summary'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/text/format'

const MOST_NAMED = 20

async function bytesOf(file: string): Promise<Uint8Array> {
  refuseLargeFile(file, (await stat(file)).size)
  return readBytes(file)
}

function faultsOf(file: string, badRows: readonly BadRow[]): string {
  const named = badRows.slice(0, MOST_NAMED).map(({ place, cause }) => `  ${place}: ${cause}`)
  const more = badRows.length > MOST_NAMED ? [`  and ${badRows.length - MOST_NAMED} more.`] : []
  return [`${file} has ${counted(badRows.length, 'bad row')}.`, ...named, ...more].join('\n')
}

function tableOf(summaries: readonly Summary[]): string {
  const rows = [HEADINGS, ...summaries.map(figuresOf)]
  const widths = HEADINGS.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0))
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ').trimEnd())
  const doubts = summaries.flatMap(({ name, doubts }, place) => doubts.map((doubt) => `${name ?? `Creature ${place + 1}`}: ${doubt}`))
  return [...lines, ...(doubts.length > 0 ? ['', ...doubts] : [])].join('\n')
}

/** What `lychgate read` prints. A list with a bad row is refused, so that no script takes a part of it for the whole. */
export async function readCommand(file: string, json: boolean): Promise<string> {
  const bytes = await bytesOf(file).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof Refusal) throw error
    throw new Refusal(`${file} cannot be read: ${error.code === 'ENOENT' ? 'there is no such file' : error.message}.`)
  })
  const { readings, badRows } = readFile(file, bytes)
  if (badRows.length > 0) throw new Refusal(faultsOf(file, badRows))
  const summaries = readings.map(summaryOf)
  return json ? JSON.stringify(summaries, null, 2) : tableOf(summaries)
}
