import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, expectAccessible, pdfText, test, type Lychgate } from './fixtures'
import { FightScreen } from './screens/fight'
import { WorkshopScreen } from './screens/workshop'

async function begin(lychgate: Lychgate, name: string) {
  const [fight, workshop] = [new FightScreen(lychgate), new WorkshopScreen(lychgate)]
  await lychgate.openSample()
  await workshop.copy('Standard 3.5', name)
  return { fight, workshop }
}

async function printed(lychgate: Lychgate, fight: FightScreen) {
  const path = await lychgate.saveAs('sheet.pdf')
  await fight.palette('Save sheet as PDF')
  await expect(lychgate.page.getByText('Wrote sheet.pdf.')).toBeVisible()
  return pdfText(path).replace(/\s+/g, ' ')
}

/** The open attempt, saved as a scenario and run by the command line: each creature's outcome by its name. */
async function replayed(lychgate: Lychgate, fight: FightScreen) {
  const path = await lychgate.saveAs('attempt.json')
  await fight.attempt.getByRole('button', { name: 'Save as a scenario file' }).click()
  await expect.poll(() => existsSync(path)).toBe(true)
  const json = execFileSync('node', ['bin/lychgate.mjs', 'turn', path, '--json'], { encoding: 'utf8' })
  const { creatures } = JSON.parse(readFileSync(path, 'utf8'))
  return Object.fromEntries(
    JSON.parse(json).creatures.map(({ outcome }, at) => [creatures[at].name, outcome]),
  )
}

test('Third edition: a paladin turns from level 3, two levels lower', async ({ lychgate }) => {
  const { fight, workshop } = await begin(lychgate, 'Third edition')
  await workshop.field('Paladin: from level').fill('3')
  await workshop.field('Paladin: levels lower').fill('2')
  await expect(workshop.beside).toContainText('a paladin’s level less 2 (from level 3)')
  await workshop.playUnder('Third edition')

  await workshop.goTo('Encounters')
  expect(await printed(lychgate, fight)).toMatch(/Third edition.*Brannoc turns undead.*budget 2d6 \+ 7/)
  await fight.row('Brannoc').getByRole('rowheader').click()
  await fight.keys('t13<Tab>4')
  await expect(fight.attempt).toContainText(/Turning level\s*4/)
  await fight.keys('<Enter>')
  await expect(fight.row('Ghoul 2')).toContainText('Turned')
  expect(await replayed(lychgate, fight)).toMatchObject({ 'Ghoul 2': 'turned', Wight: 'unaffected' })
})

test('One save: no check and no budget, and a wrong formula keeps its draft', async ({ lychgate }) => {
  const { fight, workshop } = await begin(lychgate, 'One save')
  await workshop.field('Range in feet').fill('20')
  await workshop.field('Check').selectOption({ label: 'No check' })
  await workshop.field('Amount').selectOption({ label: 'No budget, damage or healing' })
  await workshop.field('Save').selectOption({ label: 'A Will save' })
  await workshop.field('The save’s DC').fill('10 + half levle + Cha')
  await expect(workshop.beside).toContainText('To mend')
  await expect(lychgate.page.getByRole('form', { name: 'The rule' })).toContainText('“levle”')
  await workshop.field('The save’s DC').fill('10 + half level + Cha')
  await workshop.field('It adds its turn resistance to the save').check()
  await workshop.inBand(1, 'What is tested').selectOption({ label: 'its Hit Dice' })
  await workshop.inBand(2, 'Rounds').fill('2d6')
  await expectAccessible(lychgate.page)
  await workshop.playUnder('One save')

  await workshop.goTo('Encounters')
  expect(await printed(lychgate, fight)).toMatch(
    /One save.*Ghoul destroyed \+8.*Will save: DC 14.*beyond 20 ft/,
  )
  await fight.keys('t7<Tab>1<Tab>20<Enter>')
  await expect(fight.row('Human Warrior Skeleton 1')).toContainText('Destroyed')
  expect(await replayed(lychgate, fight)).toMatchObject({
    'Human Warrior Skeleton 1': 'destroyed',
    'Human Warrior Skeleton 2': 'unaffected',
    'Ghoul 1': 'unaffected',
  })
})

test('By the margin: three bands, with a warning while one cannot be reached', async ({ lychgate }) => {
  const { fight, workshop } = await begin(lychgate, 'By the margin')
  const byMargin = async (band: number, margin: string) => {
    await workshop.inBand(band, 'What is tested').selectOption('margin')
    await workshop.inBand(band, 'Compared with').fill(margin)
  }
  await workshop.field('Uses').fill('1')
  await workshop.field('Uses come back').selectOption({ label: 'an encounter' })
  await workshop.field('Check').selectOption({ label: 'One check against each creature’s DC' })
  await workshop.field('The roll').fill('d20 + L + Cha')
  await workshop.field('Each creature’s DC').fill('10 + Hit Dice + resistance')
  await workshop.field('Budget').fill('3 × L')
  await byMargin(1, '10')
  await workshop.press('Add a band')
  await workshop.inBand(3, 'Outcome').selectOption({ label: 'sickened' })
  await byMargin(2, '15')
  await expect(lychgate.page.getByText('This band is never reached: band 1 comes first.')).toBeVisible()
  await byMargin(2, '5')
  await expect(lychgate.page.getByText('This band is never reached')).toBeHidden()
  await lychgate.page.getByRole('tab', { name: 'Odds' }).click()
  await expect(workshop.beside.getByRole('img').first()).toBeVisible()
  await workshop.playUnder('By the margin')

  await workshop.goTo('Encounters')
  expect(await printed(lychgate, fight)).toMatch(/By the margin.*sickened/)
  // 14 + 7 + 2, with Knowledge (religion) and the desecration, is 22.
  await fight.keys('t14<Enter>')
  await expect(fight.row('Maerwen')).toContainText('0 of 1 uses left')
  await expect(fight.row('Ghoul 1')).toContainText('Turned')
  expect(await replayed(lychgate, fight)).toMatchObject({
    'Human Warrior Skeleton 1': 'destroyed',
    Ghast: 'turned',
    Mummy: 'unaffected',
  })
  await fight.keys('<Control+z>t8<Enter>')
  await expect(fight.row('Ghoul 1')).toContainText(/sickened/i)
})

test('a rule set goes out as a file and comes back, and deleting it leaves the past alone', async ({
  lychgate,
}) => {
  const { fight, workshop } = await begin(lychgate, 'Short reach')
  const { page } = lychgate
  await workshop.field('Range in feet').fill('15')
  await workshop.playUnder('Short reach')
  await workshop.goTo('Encounters')
  await fight.turn('12<Tab>5')

  await workshop.goTo('Rules')
  const file = await lychgate.saveAs('short.json')
  await workshop.fromMenuOf('Short reach', 'Export as a file…')
  await expect.poll(() => existsSync(file)).toBe(true)
  await page.getByRole('radio', { name: 'Channel Energy' }).check()
  await workshop.fromMenuOf('Short reach', 'Delete')
  await workshop.goTo('History')
  await expect(page.getByRole('main')).toContainText('Short reach')

  await workshop.goTo('Rules')
  await lychgate.chooseFile(file, () => workshop.press('Import a rule set…'))
  await expect(page.getByRole('radio', { name: 'Short reach' })).toBeVisible()
  writeFileSync(file, '{ "name": "Half a rule" }')
  await lychgate.chooseFile(file, () => workshop.press('Import a rule set…'))
  await expect(page.getByRole('alert')).toContainText('short.json')
})
