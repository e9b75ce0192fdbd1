import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Lychgate } from '../e2e/fixtures/lychgate'
import { bundledMonsters } from '../src/shared/bestiary/bundled'
import { readFile } from '../src/shared/bestiary/read/read'
import { readText } from '../src/shared/bestiary/read/text/read-text'
import { writeClassicBlock } from '../src/shared/bestiary/write/classic-block'
import { writeMonsterSheet } from '../src/shared/bestiary/write/monster-sheet'
import { LIMITS } from '../src/shared/model/limits'
import { ratio } from './support/figures'

const GROWTH = 4
/** Time in step with length gives 4, and time that grows with its square gives 16. */
const MOST_GROWTH = 8

function timed(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

function filled(piece: string, length: number): string {
  return piece.repeat(Math.ceil(length / piece.length)).slice(0, length)
}

function shuffled(pieces: string[]): string[] {
  return pieces.map((_, place) => pieces[(place * 7919) % pieces.length]!)
}

/** In the page: the longest gap between frames, from now until the progress bar goes. */
const WATCH_FRAMES = `(async () => {
  let [last, longest] = [performance.now(), 0]
  while (document.querySelector('progress')) {
    const now = await new Promise(requestAnimationFrame)
    longest = Math.max(longest, now - last)
    last = now
  }
  return longest
})()`

async function longestFrame(name: string, content: string | Uint8Array): Promise<number> {
  const lychgate = new Lychgate()
  try {
    const path = join(lychgate.scratch, name)
    writeFileSync(path, content)
    const page = await lychgate.launch()
    await lychgate.openSample()
    await page.getByRole('button', { name: 'Bestiary' }).click()
    await lychgate.chooseFile(path, () => page.getByRole('button', { name: 'Import monsters' }).click())
    await page.locator('progress').waitFor()
    return await page.evaluate<number>(WATCH_FRAMES)
  } finally {
    await lychgate.dispose()
  }
}

export default async function readersBench() {
  const bundled = bundledMonsters()
  const blocks = bundled.map(writeClassicBlock).join('\n\n')
  const texts = {
    'whole blocks': blocks,
    'blocks on one line': blocks.replaceAll('\n', ' '),
    'shuffled lines': shuffled(blocks.split('\n')).join('\n'),
    'shuffled words': shuffled(blocks.split(' ')).join(' '),
    'cut lines': blocks.replace(/(.{25}).+/g, '$1'),
    'one label repeated': 'Hit Dice: 4d12 ',
    'one quality repeated': 'HD: 4d12; SQ ' + 'immune, +2 turn resistance, '.repeat(2000),
    'open brackets': 'AC 15 (((( [[ << ',
    digits: '1234567890',
    'table cells': blocks.replace(/: (.*)/g, ':\t$1\t$1'),
  }
  readText(blocks)
  const runs = Object.entries(texts).map(([name, piece]) => {
    const [short, long] = [LIMITS.pasteBytes / GROWTH, LIMITS.pasteBytes].map((length) => {
      const text = filled(piece, length)
      return timed(() => readText(text))
    }) as [number, number]
    return { name, long, growth: long / short }
  })
  const steepest = runs.reduce((a, b) => (b.growth > a.growth ? b : a))
  const slowest = runs.reduce((a, b) => (b.long > a.long ? b : a))
  const sheetOf = (length: number) =>
    new TextEncoder().encode(
      writeMonsterSheet(Array.from({ length }, (_, row) => bundled[row % bundled.length]!)),
    )
  const [quarter, sheet] = [sheetOf(10_000 / GROWTH), sheetOf(10_000)]
  readFile('warm.csv', quarter)
  const [short, long] = [quarter, sheet].map((bytes) => timed(() => readFile('all.csv', bytes))) as [
    number,
    number,
  ]
  const frames = [
    await longestFrame('all.csv', sheet),
    await longestFrame('all.txt', filled(blocks, LIMITS.pasteBytes * 0.95)),
  ]
  return [
    {
      measure: 'Reading 2 MB of text against 0.5 MB, the steepest of ten kinds',
      value: steepest.growth,
      unit: '×',
      limit: MOST_GROWTH,
      detail: steepest.name,
    },
    { measure: 'Reading 2 MB of stat blocks', value: runs[0]!.long, unit: 'ms' },
    {
      measure: 'Reading 2 MB of mangled text, the slowest kind',
      value: slowest.long,
      unit: 'ms',
      detail: slowest.name,
    },
    ratio('Reading a sheet of 10,000 full stat blocks, against 2,500', long, short, 'ms', MOST_GROWTH),
    {
      measure: 'The longest frame while the app reads that sheet, or 2 MB of text',
      value: Math.max(...frames),
      unit: 'ms',
      limit: 100,
    },
  ]
}
