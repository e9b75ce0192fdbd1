// `npm run bench [subject…]` runs bench/<subject>.bench.ts, and fails if a figure passes its limit.
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { pathToFileURL } from 'node:url'
import { ensureDisplay } from '../scripts/setup/display.mjs'
import { ensureElectron } from '../scripts/setup/electron.mjs'
import type { Figure } from './support/figures'

const SUFFIX = '.bench.ts'

const misses = ({ value, limit }: Figure) => limit !== undefined && !(value <= limit)

function lineOf(figure: Figure) {
  const { measure, value, unit, limit, detail } = figure
  const amount = (number: number) => `${Number(number.toPrecision(3))}${unit === '×' ? '' : ' '}${unit}`
  const verdict = limit === undefined ? '' : ` (${misses(figure) ? 'MISSES' : 'within'} ${amount(limit)})`
  return `  ${measure}: ${amount(value)}${verdict}${detail ? `\n      ${detail}` : ''}`
}

async function main() {
  const all = readdirSync(__dirname).flatMap((name) =>
    name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : [],
  )
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : all
  const unknown = chosen.find((subject) => !all.includes(subject))
  if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`)

  ensureElectron()
  await ensureDisplay()
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`)
  for (const subject of chosen) {
    console.log(`\n${subject}`)
    const loaded = await import(pathToFileURL(`${__dirname}/${subject}${SUFFIX}`).href)
    const figures: Figure[] = await (loaded.default.default ?? loaded.default)()
    for (const figure of figures) console.log(lineOf(figure))
    if (figures.some(misses)) process.exitCode = 1
  }
}

main().catch((error) => {
  console.error(error)
  process.exit(1)
})
