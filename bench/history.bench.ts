import { statSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { LIMITS } from '@shared/model/limits'
import { Lychgate } from '../e2e/fixtures/lychgate'
import type { Figure } from './support/figures'
import { writeTenYears } from './ten-years'

const LAUNCHES = 5
const LIMIT_MS = 200

/** From a click, or from setting a field, to the frame after the one that shows the answer. */
function timed(control: Locator, value?: string): Promise<number> {
  return control.evaluate(async (element: HTMLInputElement, value) => {
    const start = performance.now()
    if (value === undefined) element.click()
    else {
      element.value = value
      for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }))
    }
    do await new Promise(requestAnimationFrame)
    while (!document.querySelector('[aria-busy=false] [role=search]'))
    await new Promise((painted) => setTimeout(painted))
    return performance.now() - start
  }, value)
}

async function visit(page: Page) {
  const screen = (name: string) => page.getByRole('navigation').getByRole('button', { name, exact: true })
  const field = (label: string) => page.getByRole('search').getByLabel(label)
  const first = await timed(screen('History'))
  const filters = []
  for (const [label, value] of [
    ['Outcome', 'destroyed'],
    ['Character', 'character-2'],
    ['Encounter', 'Crypt of Saint 801'],
    ['Creature', 'wraith'],
    ['To day', '700'],
  ]) {
    filters.push(await timed(field(label), value))
    await page.getByRole('article').first().waitFor()
    await timed(page.getByRole('button', { name: 'Clear' }))
  }
  await screen('Encounters').click()
  const again = await timed(screen('History'))
  await screen('Encounters').click()
  return { first, again, filter: Math.max(...filters) }
}

export default async function historyBench(): Promise<Figure[]> {
  const lychgate = new Lychgate()
  try {
    await writeTenYears(lychgate.dataFolder)
    const visits: Awaited<ReturnType<typeof visit>>[] = []
    // The first launch makes a backup of the whole generated archive, which a played campaign has had all along.
    await lychgate.launch()
    await lychgate.page.waitForTimeout(2000)
    for (let launch = 0; launch < LAUNCHES; launch++) {
      const page = await lychgate.restart()
      await page.getByText('Round 1', { exact: true }).waitFor()
      await page.waitForTimeout(2000)
      visits.push(await visit(page))
    }

    const path = await lychgate.saveAs('ten-years')
    await lychgate.call('exportCampaign')
    const median = (measure: string, of: 'first' | 'again' | 'filter') => {
      const times = visits.map((one) => Math.round(one[of])).sort((a, b) => a - b)
      const detail = `median of ${times.join(', ')}`
      return { measure, value: times[LAUNCHES >> 1], unit: 'ms', limit: LIMIT_MS, detail }
    }
    return [
      median('Opening the ten-year history, first after a launch', 'first'),
      median('Opening it again', 'again'),
      median('Filtering it, the slowest of five filters', 'filter'),
      {
        measure: 'Its export as one file',
        value: statSync(path).size / 2 ** 20,
        unit: 'MB',
        limit: LIMITS.fileBytes / 2 ** 20,
      },
    ]
  } finally {
    await lychgate.dispose()
  }
}
