// Takes the manual's pictures from the real app, with the sample campaign.
import { execFileSync } from 'node:child_process'
import globalSetup from '../e2e/fixtures/global-setup'
import { Lychgate } from '../e2e/fixtures/lychgate'

const IMAGES = 'docs/images'

async function draw(lychgate: Lychgate) {
  const page = await lychgate.launch()
  await lychgate.resize(1280, 800)
  await lychgate.setTheme('light')
  await lychgate.openSample()
  await page.mouse.move(0, 600)

  const pdf = await lychgate.saveAs('sheet.pdf')
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('Save sheet as PDF\n')
  const notice = page.getByText('Wrote sheet.pdf.')
  await notice.waitFor()
  execFileSync('pdftoppm', ['-png', '-r', '110', '-singlefile', pdf, `${IMAGES}/sheet`])
  await notice.waitFor({ state: 'hidden' })

  await page.keyboard.press('t')
  await page.getByLabel('d20', { exact: true }).fill('12')
  await page.getByLabel('2d6', { exact: true }).fill('5')
  await page.screenshot({ path: `${IMAGES}/fight.png` })

  await page.getByRole('button', { name: 'Odds', exact: true }).click()
  await page.getByRole('tab', { name: 'Compare the rule sets' }).click()
  await page.mouse.move(0, 600)
  await page
    .getByRole('region', { name: 'Across the levels' })
    .screenshot({ path: `${IMAGES}/odds-levels.png` })
}

async function main() {
  globalSetup()
  const lychgate = new Lychgate()
  await draw(lychgate).finally(() => lychgate.dispose())
}

void main()
