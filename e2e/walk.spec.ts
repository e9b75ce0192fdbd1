import { expect, test, type Lychgate } from './fixtures'
import { Walker } from './screens/walker'

// `WALK_SEEDS=1,2,3 npx playwright test walk` tries other walks.
const SEEDS = (process.env.WALK_SEEDS ?? '35').split(',').map(Number)
const LEGS = 2
const STEPS = 120

/** What the screen that is open, the encounters and the party show of the campaign. */
async function whatShows({ page }: Lychgate, walker: Walker) {
  const screens = page.getByRole('navigation', { name: 'Campaign' })
  const open = screens.locator('[aria-current=page]')
  const [campaign, screen] = [await screens.getByRole('button').first().innerText(), await open.innerText()]
  const shown = []
  for (const name of ['Party', 'Encounters', screen]) {
    if (name !== (await open.innerText())) await screens.getByRole('button', { name, exact: true }).click()
    await page.getByRole('heading', { level: 1 }).waitFor()
    // What is selected, and which pane is open, is not stored.
    await page.keyboard.press('Escape')
    await page.waitForTimeout(300)
    await walker.settle()
    if (shown.length < 2) shown.push(await page.getByRole('main').ariaSnapshot())
  }
  return { campaign, screen, day: await screens.getByText(/^Day \d+$/).innerText(), shown }
}

/** Closes what is open, and opens a campaign if the walk has deleted the last. */
async function comeToRest(lychgate: Lychgate, walker: Walker) {
  const { page } = lychgate
  await expect(async () => {
    for (const wrong of await page.locator('main [aria-invalid=true]').all())
      await wrong.press('Escape', { timeout: 500 })
    await page.keyboard.press('Escape')
    await walker.settle()
    expect(await page.locator('dialog, [role=menu]').count()).toBe(0)
  }).toPass({ intervals: [100] })
  if (!(await page.getByRole('navigation', { name: 'Campaign' }).isVisible())) await lychgate.openSample()
}

for (const seed of SEEDS)
  test(`a random walk meets no error, and a restart shows the same screen (seed ${seed})`, async ({
    lychgate,
  }) => {
    test.slow()
    const walker = new Walker(lychgate, seed)
    await lychgate.openSample()
    try {
      for (let leg = 0; leg < LEGS; leg++) {
        await walker.arrive()
        for (let step = 0; step < STEPS; step++) await walker.step()
        await comeToRest(lychgate, walker)
        const before = await whatShows(lychgate, walker)
        await lychgate.restart()
        expect(await whatShows(lychgate, walker)).toEqual(before)
      }
    } catch (error) {
      console.log(`The walk's last steps: ${walker.trail.slice(-40).join(' › ')}`)
      throw error
    }
  })
