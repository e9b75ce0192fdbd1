import { statSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { CAMPAIGN_FILE_BYTES } from '@shared/history/file-limit'
import { Lychgate } from '../e2e/fixtures/lychgate'
import { percentile, ratio, type Figure } from './support/figures'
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
    ['Encounter', 'Crypt'],
    ['Creature', 'skeleton'],
    ['To day', '7'],
  ]) {
    filters.push(await timed(field(label), value))
    await page.getByRole('article').first().waitFor()
    await timed(page.getByRole('button', { name: 'Clear' }))
  }
  await screen('Encounters').click()
  const again = await timed(screen('History'))
  await screen('Encounters').click()
  return { first, again, filters }
}

/** A fight a day. */
const TEN_DAYS = 10 / 2000

export default async function historyBench(): Promise<Figure[]> {
  const [old, young] = [new Lychgate(), new Lychgate()]
  const visits = new Map([old, young].map((each) => [each, [] as Awaited<ReturnType<typeof visit>>[]]))
  try {
    await writeTenYears(old.dataFolder)
    await writeTenYears(young.dataFolder, TEN_DAYS)
    // They take turns. The first launch backs up the whole generated archive, as a played campaign has all along.
    for (let launch = 0; launch <= LAUNCHES; launch++)
      for (const [lychgate, seen] of visits) {
        const page = await lychgate.launch()
        await page.getByText('Round 1', { exact: true }).waitFor()
        await page.waitForTimeout(2000)
        if (launch > 0) seen.push(await visit(page))
        await lychgate.quit()
      }

    await old.launch()
    const path = await old.saveAs('ten-years')
    await old.call('exportCampaign')
    const median = (of: 'first' | 'again' | 'filters', lychgate = old) =>
      percentile(
        visits.get(lychgate)!.flatMap((one) => one[of]),
        50,
      )
    return [
      ratio('Filtering ten years, against ten days', median('filters'), median('filters', young), 'ms', 1.5),
      {
        measure: 'Opening the ten-year history, first after a launch',
        value: median('first'),
        unit: 'ms',
        limit: LIMIT_MS,
      },
      { measure: 'Opening it again', value: median('again'), unit: 'ms', limit: LIMIT_MS },
      {
        measure: 'Its export as one file',
        value: statSync(path).size / 2 ** 20,
        unit: 'MB',
        limit: CAMPAIGN_FILE_BYTES / 2 ** 20,
      },
    ]
  } finally {
    for (const lychgate of visits.keys()) await lychgate.dispose()
  }
}
