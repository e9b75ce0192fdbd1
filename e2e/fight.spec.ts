import { expect, expectAccessible, test } from './fixtures'
import { FightScreen } from './screens/fight'

test('standard, by keyboard: a turning runs out after ten rounds, across a restart', async ({ lychgate }) => {
  const fight = new FightScreen(lychgate)
  await fight.beginCampaign('Standard', { level: 6, charisma: 14 })
  await fight.addMonsters(['Ghoul', 2, 30])
  await fight.start()
  await fight.turn('12<Tab>7')

  await fight.select('Ghoul 2')
  await fight.through('a', '')
  await expect(fight.row('Ghoul 2')).not.toContainText('Turned')
  await fight.damage('13')
  await expect(fight.row('Ghoul 2')).toContainText('Destroyed')

  await fight.palette('Next turn')
  await fight.expectTurn('Ghoul 1', 1)
  await expect(fight.page.getByText(/^Flees/).first()).toBeVisible()
  await fight.keys('nn')
  await fight.expectTurn('Ghoul 1', 2)
  await lychgate.saved()
  await lychgate.restart()
  await fight.expectTurn('Ghoul 1', 2)

  await fight.keys('nn'.repeat(8))
  await fight.expectTurn('Ghoul 1', 10)
  await expect(fight.row('Ghoul 1')).toContainText('Turned, 1 rd')
  await fight.keys('n')
  await fight.expectTurn('Maerwen', 11)
  await expect(fight.row('Ghoul 1')).not.toContainText('Turned')
  await fight.palette('Undo')
  await expect(fight.row('Ghoul 1')).toContainText('Turned')
})

test('unholy, by keyboard: surprise, delay, fright and the touch of the symbol', async ({ lychgate }) => {
  const fight = new FightScreen(lychgate)
  await fight.beginCampaign('Turn', { level: 2, charisma: 10 })
  await fight.addMonsters(['Mummy', 1, 20])
  await fight.through('s', '40<Tab><Tab><ArrowRight><ArrowRight>')
  await expect(fight.page.getByText('Surprise round', { exact: true })).toBeVisible()
  await expect(fight.row('Mummy')).toContainText('surprised, flat-footed')
  await fight.turn('20')
  await expect(fight.row('Mummy')).toContainText('Frightened')

  await fight.keys('n')
  await fight.expectTurn('Maerwen', 1)
  await fight.keys('w')
  await fight.expectTurn('Mummy', 1)
  await expect(fight.row('Maerwen')).toContainText('delaying')
  await fight.through('y', '3')
  await expect(fight.row('Mummy')).toContainText('52/55')
  await fight.keys('g')
  await fight.expectTurn('Maerwen', 1)
  await expect(fight.page.getByLabel('Initiative of Maerwen')).not.toHaveValue('40')

  // Letters that are shortcuts, typed into a field.
  await fight.through('c', 'sickened<Tab>2')
  await expect(fight.row('Maerwen')).toContainText('Sickened, 2 rds')
  await fight.keys('t10')
  await expect(fight.attempt).toContainText(/Check\s*10\s*10 on the d20 \+ 2 level − 2 sickened/i)
  await fight.keys('<Escape>nnnn')
  await fight.expectTurn('Maerwen', 3)
  await expect(fight.row('Maerwen')).not.toContainText('Sickened')
  await expect(fight.row('Mummy')).toContainText('Frightened')
})

test('streamlined, by keyboard: weakening, a fireball, a latecomer, and wounds that last', async ({
  lychgate,
}) => {
  const fight = new FightScreen(lychgate)
  await fight.beginCampaign('Streamlined', { level: 5, charisma: 14 })
  await fight.addMonsters(['Wight', 2, 20])
  await fight.start()
  await fight.turn('<Shift+Tab><ArrowRight><ArrowRight><Tab>15<Tab>12')
  await fight.keys('n')
  await fight.expectTurn('Wight 1', 1)
  await expect(fight.row('Wight 1')).toContainText('Weakened')
  await fight.page
    .getByRole('button', { name: /attack.*slam|slam.*attack/i })
    .first()
    .press('Enter')
  await expect(fight.log).toContainText(/Wight 1 rolls .* − 2 weakened/)

  await fight.keys('k')
  await fight.damage('21<Tab><Tab><Space>')
  await expect(fight.row('Wight 1')).toContainText('16/26')
  await expect(fight.row('Wight 2')).toContainText('5/26')
  await fight.keys('<Escape><Delete>')
  await fight.expectTurn('Wight 2', 1)
  await expect(fight.row('Wight 1')).toBeHidden()

  await fight.addMonsters(['Vampire Spawn', 1, 40])
  await fight.through('i', '')
  await fight.select('Vampire Spawn')
  await fight.through('f', '15')
  await expect(fight.page.getByRole('slider', { name: 'Vampire Spawn' })).toHaveAttribute(
    'aria-valuenow',
    '15',
  )
  await fight.damage('40')
  await expect(fight.row('Vampire Spawn')).toContainText('Mist')
  await fight.select('Maerwen')
  await fight.damage('12')
  await fight.keys('nnnnn')
  await expect(fight.page.getByText('Round 3')).toBeVisible()

  await fight.keys('?')
  await expect(fight.dialog).toContainText('Ready an action')
  await expectAccessible(fight.page)
  await fight.keys('<Escape>')
  await fight.through('<Shift+E>', '')
  await expect(fight.page.getByRole('heading', { name: 'Encounters' })).toBeVisible()
  await fight.palette('New day')
  await fight.through('<Control+n>', 'Next morning')
  await expect(fight.row('Maerwen')).toContainText('33/40')
})

test('by mouse: a creature is dragged out of range, and a wrong distance is kept with its message', async ({
  lychgate,
}) => {
  const fight = new FightScreen(lychgate)
  const { page } = lychgate
  await lychgate.openSample()
  await page.getByLabel('Distances from', { exact: true }).selectOption('Maerwen')
  await page.getByRole('slider', { name: 'Wight' }).dragTo(page.getByText('80+'))
  await expect(page.getByLabel('Feet to Wight')).toHaveValue('80')
  await page.getByLabel('Distances from', { exact: true }).selectOption('Brannoc')
  await expect(page.getByLabel('Feet to Wight')).toHaveValue('35')

  await page.getByLabel('Feet to Ghast').fill('near')
  await page.keyboard.press('Enter')
  await expect(fight.row('Ghast').getByRole('alert')).toHaveText('Type a number from 0 to 10000.')
  await page.getByRole('button', { name: 'Next turn' }).click()
  await fight.expectTurn('Ghoul 1')
  await expect(page.getByLabel('Feet to Ghast')).toHaveValue('near')
})
