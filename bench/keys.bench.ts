import { join } from 'node:path'
import { _electron, type Page } from '@playwright/test'
import { Lychgate } from '../e2e/fixtures/lychgate'
import { seed } from '../e2e/fixtures/seed'
import { electronSwitches } from '../scripts/setup/electron.mjs'
import { crowded } from './support/crowd'
import { percentile, ratio, type Figure } from './support/figures'
import { openFight, timeKey, timeNextTurn } from './support/stopwatch'

const KEYS = 40
/** The windows take turns, so that whatever else the machine does weighs on all alike. */
const VISITS = 3

const SELECTED = `document.querySelector('tr.selected')`

/** Each plays the action once, and times its last key. */
export const ACTIONS = {
  'next turn': (page: Page) => timeNextTurn({ page }),
  async damage(page: Page) {
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('d')
    await page.locator('input:focus').waitFor()
    await page.keyboard.type('1')
    return timeKey(page, 'Enter', `${SELECTED}.textContent`)
  },
  async 'a change of initiative'(page: Page) {
    const field = page.locator('tr.selected').getByLabel(/^Initiative of/)
    await field.fill((await field.inputValue()) === '99' ? '-9' : '99')
    return timeKey(page, 'Enter', `${SELECTED}.previousElementSibling?.dataset.id`)
  },
}
type Action = keyof typeof ACTIONS

async function bareKeys(times: number[]) {
  const home = new Lychgate()
  const bare = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [join(__dirname, 'support/marker.cjs'), `--user-data-dir=${home.userData}`, ...electronSwitches],
  })
  try {
    const page = await bare.firstWindow()
    await page.waitForTimeout(1000)
    for (let key = 0; key < KEYS; key++) times.push((await timeNextTurn({ page })).painted)
  } finally {
    await bare.close()
    await home.dispose()
  }
}

async function fightKeys(size: number, times: Record<Action, number[]>) {
  const lychgate = new Lychgate()
  try {
    await seed(lychgate.dataFolder, crowded(size))
    await openFight(lychgate)
    for (const [action, play] of Object.entries(ACTIONS))
      for (let key = 0; key < KEYS; key++) times[action as Action].push((await play(lychgate.page)).painted)
  } finally {
    await lychgate.dispose()
  }
}

export default async function keys(): Promise<Figure[]> {
  const none = (): Record<Action, number[]> => ({ 'next turn': [], damage: [], 'a change of initiative': [] })
  const [bare, hundred, horde] = [[] as number[], none(), none()]
  for (let visit = 0; visit < VISITS; visit++) {
    await bareKeys(bare)
    await fightKeys(100, hundred)
    await fightKeys(500, horde)
  }
  const median = (times: number[]) => percentile(times, 50)
  return (Object.keys(ACTIONS) as Action[]).flatMap((action) => [
    ratio(
      `Key to paint for ${action}, 100 combatants against a bare window`,
      median(hundred[action]),
      median(bare),
      'ms',
      5,
    ),
    ratio('The same with 500, against 100', median(horde[action]), median(hundred[action]), 'ms', 1.25),
  ])
}
