import { sampleCampaign } from '@shared/campaign/sample'
import { Lychgate } from '../e2e/fixtures/lychgate'
import { seed } from '../e2e/fixtures/seed'
import { percentile, ratio, type Figure } from './support/figures'
import { openFight, timeNextTurn } from './support/stopwatch'
import { writeTenYears } from './ten-years'

const ACTIONS = 300

export default async function saving(): Promise<Figure[]> {
  const apps = [new Lychgate(), new Lychgate(), new Lychgate()] as const
  try {
    await seed(apps[0].dataFolder, sampleCampaign('new'))
    await writeTenYears(apps[1].dataFolder)
    await writeTenYears(apps[2].dataFolder, 10)
    for (const app of apps) await openFight(app)

    // They take turns, so that the disk's moods weigh on all three alike.
    const samples = apps.map((): number[] => [])
    for (let action = 0; action < ACTIONS; action++)
      for (const [place, app] of apps.entries()) samples[place]!.push((await timeNextTurn(app)).saved)

    const [fresh, old, vast] = samples.map((times) => percentile(times, 50)) as [number, number, number]
    return [
      ratio('An action to "Saved" in year ten, against day one', old, fresh, 'ms', 1.1),
      ratio('The same, ten times as large', vast, fresh, 'ms', 1.5),
    ]
  } finally {
    for (const app of apps) await app.dispose()
  }
}
