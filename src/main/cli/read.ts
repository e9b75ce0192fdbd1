import { readFiles } from '@shared/bestiary/read/read'
import type { BadRow } from '@shared/bestiary/read/reading'
import { figuresOf, HEADINGS, summaryOf, type Summary } from '@shared/bestiary/read/summary'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/text/format'
import { readBytes } from './files'
import { printable, table } from './table'

const MOST_NAMED = 20

function faultsOf(file: string, badRows: readonly BadRow[]): string {
  const named = badRows.slice(0, MOST_NAMED).map(({ place, cause }) => `  ${place}: ${cause}`)
  const more = badRows.length > MOST_NAMED ? [`  and ${badRows.length - MOST_NAMED} more.`] : []
  return [`${file} has ${counted(badRows.length, 'bad row')}.`, ...named, ...more].map(printable).join('\n')
}

function tableOf(summaries: readonly Summary[]): string {
  const lines = table([HEADINGS, ...summaries.map(figuresOf)])
  const doubts = summaries.flatMap(({ name, doubts }, place) =>
    doubts.map((doubt) => `${name ?? `Creature ${place + 1}`}: ${doubt}`),
  )
  return [...lines, ...(doubts.length > 0 ? ['', ...doubts] : [])].map(printable).join('\n')
}

/** What `lychgate read` prints. A list with a bad row is refused, so that no script takes a part of it for the whole. */
export async function readCommand(file: string, json: boolean): Promise<string> {
  const { buffer } = new Uint8Array(await readBytes(file))
  const offered = { name: file, size: buffer.byteLength, arrayBuffer: async () => buffer }
  const { readings, badRows } = await readFiles([offered])
  if (badRows.length > 0) throw new Refusal(faultsOf(file, badRows))
  const summaries = readings.map(summaryOf)
  return json ? JSON.stringify(summaries, null, 2) : tableOf(summaries)
}
