import type { Campaign } from '@shared/model/campaign'
import { reduce } from '@shared/campaign/reduce'
import { prospectsOf } from '@shared/turners/best-square'
import { prepareAttempt } from '@shared/turners/prepare-attempt'
import { oddsOf } from '@shared/turning/odds'
import { Lychgate } from '../e2e/fixtures/lychgate'
import { seed } from '../e2e/fixtures/seed'
import { dungeon } from './support/dungeon'
import { percentile, ratio, type Figure } from './support/figures'
import { openFight, timeNextTurn } from './support/stopwatch'

const FRAMES = 60
const DRAGS = 5

/** In the page: carries on a drag that has begun, in a circle and a square or so a frame. Gives a frame's mean time. */
const CIRCLE = `async (x, y) => {
  const stage = document.querySelector('[role=application]')
  await new Promise(requestAnimationFrame)
  const start = performance.now()
  for (let frame = 1; frame <= ${FRAMES}; frame++) {
    const [clientX, clientY] = [x + 100 * Math.sin(frame / 10), y + 100 - 100 * Math.cos(frame / 10)]
    const init = { clientX, clientY, bubbles: true, buttons: 1, view: window }
    stage.dispatchEvent(new PointerEvent('pointermove', init))
    stage.dispatchEvent(new MouseEvent('mousemove', init))
    await new Promise(requestAnimationFrame)
  }
  return (performance.now() - start) / ${FRAMES}
}`

async function timeDrag({ page }: Lychgate, button: 'left' | 'middle'): Promise<number> {
  if (await page.getByRole('table', { name: 'Initiative order' }).isVisible())
    await page.keyboard.press('Shift+O')
  await page.getByRole('button', { name: 'Show the whole map' }).click()
  const box = (await page.locator('[data-token][aria-label^=Maerwen]').boundingBox())!
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
  await page.mouse.move(x, y)
  await page.mouse.down({ button })
  const time = await page.evaluate<number>(`(${CIRCLE})(${x}, ${y})`)
  await page.keyboard.press('Escape')
  await page.mouse.up({ button })
  return time
}

/** The median time of each job in each of two apps. They take turns, so that a busy machine slows them alike. */
async function compared(
  campaigns: Campaign[],
  rounds: number,
  jobs: ((app: Lychgate) => Promise<number>)[],
): Promise<[number, number][]> {
  const apps = campaigns.map(() => new Lychgate())
  try {
    for (const [index, app] of apps.entries()) {
      await seed(app.dataFolder, campaigns[index]!)
      await openFight(app)
      await app.resize(1280, 800)
    }
    const medians: [number, number][] = []
    for (const job of jobs) {
      const times: [number[], number[]] = [[], []]
      for (let round = 0; round < rounds; round++)
        for (const [index, app] of apps.entries()) times[index]!.push(await job(app))
      medians.push([percentile(times[0], 50), percentile(times[1], 50)])
    }
    return medians
  } finally {
    for (const app of apps) await app.dispose()
  }
}

function bestSquare(campaign: Campaign): Figure[] {
  const encounter = campaign.encounters[0]!
  const choice = { turnerId: encounter.activeId! }
  const attempts = [...prospectsOf(campaign, encounter, choice)].map(({ at }) => {
    const moves = [{ id: choice.turnerId, to: at }]
    const moved = reduce(campaign, {
      type: 'moveOnMap',
      encounterId: encounter.id,
      moves,
      placed: true,
    }).campaign
    return prepareAttempt(moved, moved.encounters[0]!, choice).attempt
  })
  const timed = (job: () => unknown): number => {
    const start = performance.now()
    job()
    return performance.now() - start
  }
  const [shading, odds, steps]: [number[], number[], number[]] = [[], [], []]
  for (let round = 0; round < 31; round++) {
    const search = prospectsOf(campaign, encounter, choice)
    const times = attempts.map(() => timed(() => search.next()))
    shading.push(times.reduce((sum, time) => sum + time))
    steps.push(Math.max(...times))
    odds.push(timed(() => attempts.map(oddsOf)))
  }
  return [
    ratio(
      `The best of ${attempts.length} squares, against the odds once for each`,
      percentile(shading, 50),
      percentile(odds, 50),
      'ms',
      1,
    ),
    {
      measure: 'Its longest step, for which a key may wait',
      value: percentile(steps, 50),
      unit: 'ms',
      limit: 16,
    },
  ]
}

export default async function map(): Promise<Figure[]> {
  const crowded = dungeon(60, 2000, 100)
  const figures = bestSquare(crowded)
  const [carried, panned] = await compared([crowded, dungeon(60, 0, 1)], DRAGS, [
    (app) => timeDrag(app, 'left'),
    (app) => timeDrag(app, 'middle'),
  ])
  const [saved] = await compared([dungeon(200, 20_000, 12), dungeon(200, 0, 12)], 60, [
    async (app) => (await timeNextTurn(app)).saved,
  ])
  return [
    ...figures,
    ratio(
      'A frame of dragging a creature: 2,000 walls and 100 creatures, against an empty map',
      ...carried!,
      'ms',
      2,
    ),
    ratio('The same, dragging the map itself', ...panned!, 'ms', 2),
    ratio('An action to "Saved": 20,000 walls, against none', ...saved!, 'ms', 1.5),
  ]
}
