// Takes the manual's pictures from the real app, with the sample campaign.
import { execFileSync } from 'node:child_process'
import globalSetup from '../e2e/fixtures/global-setup'
import { Lychgate } from '../e2e/fixtures/lychgate'
import { FightScreen } from '../e2e/screens/fight'
import { WorkshopScreen } from '../e2e/screens/workshop'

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

async function drawTheRest(lychgate: Lychgate) {
  const { page } = lychgate
  const [fight, workshop] = [new FightScreen(lychgate), new WorkshopScreen(lychgate)]
  const shoot = async (name: string) => {
    await page.mouse.move(0, 600)
    await lychgate.saved()
    await page.getByText('Undid:').waitFor({ state: 'hidden' })
    await page.screenshot({ path: `${IMAGES}/${name}.png`, animations: 'disabled' })
  }
  await workshop.goTo('Encounters')
  await fight.keys('<Escape>o')
  await page.getByRole('region', { name: 'Map' }).waitFor()
  await fight.keys('t12<Tab>5')
  await fight.outcome('Ghoul 1').waitFor()
  await shoot('map')

  await fight.keys('<Escape><Control+z>n')
  await fight.expectTurn('Ghoul 1')
  await fight.keys('<Shift+Q>')
  await fight.pane('2 creatures attack').waitFor()
  for (const [place, die] of (await page.getByLabel(/^d20 for Ghoul \d’s (bite|claw)/).all()).entries())
    await die.fill(place === 0 ? '19' : String(2 + place))
  await shoot('attack')

  await workshop.copy('Standard 3.5', 'By the margin')
  await workshop.field('Check').selectOption({ label: 'One check against each creature’s DC' })
  await workshop.inBand(1, 'What is tested').selectOption('margin')
  await workshop.inBand(1, 'Compared with').fill('10')
  await workshop.press('Add a band')
  await workshop.inBand(3, 'Outcome').selectOption({ label: 'sickened' })
  await page.getByRole('button', { name: 'Add a band' }).scrollIntoViewIfNeeded()
  await shoot('workshop')
}

async function main() {
  globalSetup()
  const lychgate = new Lychgate()
  await draw(lychgate)
    .then(() => drawTheRest(lychgate))
    .finally(() => lychgate.dispose())
}

void main()
