// `npm run check:kills [kills] [seed]`
import { killRepeatedly } from '../e2e/fixtures/kills'
import { ensureDisplay } from './setup/display.mjs'
import { ensureElectron } from './setup/electron.mjs'

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number)

async function main() {
  ensureElectron()
  await ensureDisplay()
  const tally = await killRepeatedly(
    kills,
    seed,
    (done) => done % 10 === 0 && console.log(`${done} of ${kills}`),
  )
  console.log(
    `${tally.kills} kills. None of the ${tally.acknowledged} actions that showed "Saved" was lost or doubled.`,
    `${tally.keptUnacknowledged} more reached the disk just before a kill, and ${tally.archived} records reached the archive.`,
  )
}

void main()
