import { expect, expectAccessible, pdfText, test } from './fixtures'
import { openCrypt } from './fixtures/crypt'
import { FightScreen } from './screens/fight'

test('figures follow a buff and a condition, and show their working', async ({ lychgate }) => {
  await openCrypt(lychgate, [['ghoul', 1]])
  const fight = new FightScreen(lychgate)
  const ac = (label: string) => fight.row(label).getByRole('cell').nth(3)
  await fight.keys('j')
  await fight.expectTurn('Ghoul', 2)

  await fight.select('Brannoc')
  await fight.through('c', 'haste')
  await expect(ac('Brannoc')).toHaveText('18')
  await ac('Brannoc').getByRole('button').focus()
  await expect(fight.page.getByRole('tooltip')).toHaveText(/17 base \+ 1 haste.* = 18/i)
  await fight.through('c', 'paralyzed<Tab>1d4+1')
  await expect(ac('Brannoc')).toHaveText('12')

  await fight.row('Ghoul').getByRole('rowheader').click()
  await fight.keys('cshaken')
  await expect(fight.dialog).toContainText('immune to fear')
})

test('a room ends with experience, and its survivor heals on the way to the next', async ({ lychgate }) => {
  await openCrypt(
    lychgate,
    [
      ['vampire-spawn', 1],
      ['ghoul', 2],
    ],
    (table) => {
      table.deliver(['Ghoul 1', 'Ghoul 2', 'Vampire Spawn'], '20')
      table.attack(['Vampire Spawn'], ['Brannoc'], { faces: { 0: 19 } })
      table.run('addCondition', { ids: ['Isolde'], name: 'Haste', span: 6 })
    },
  )
  const fight = new FightScreen(lychgate)
  const { page } = lychgate
  await fight.keys('j')
  await expect(fight.log).toContainText('Vampire Spawn heals 2 hit points by fast healing.')

  await fight.keys('<Shift+E>')
  await expect(fight.dialog.getByRole('row', { name: /^Ghoul 1/ })).toContainText('Destroyed')
  await fight.keys('50<Tab>A silver key')
  await expect(fight.dialog.getByRole('row', { name: /^Isolde/ })).toContainText('15,350')
  await fight.dialog.getByRole('checkbox', { name: /Send.*Vampire Spawn/ }).check()
  await fight.keys('<Enter>')
  await expect(fight.dialog).toBeHidden()

  await fight.through('z', '1 min')
  await fight.palette('Open Crypt (survivors)')
  await expect(fight.row('Vampire Spawn')).toContainText('29+5/29')
  await expect(fight.row('Isolde')).not.toContainText(/haste/i)

  await page.getByRole('button', { name: 'New day' }).click()
  await expect(fight.dialog).toContainText('against DC 14')
  await expectAccessible(page)
  await fight.keys('9<Enter>')
  await expect(fight.row('Brannoc')).toContainText('1 level lost on day 2')

  await fight.keys('<Control+4>')
  await expect(page.getByRole('main')).toContainText(/350 XP each for Brannoc and Isolde.*A silver key/)
})

test('an adventure is ordered, weighed against the cleric’s uses, and printed as a booklet', async ({
  lychgate,
}) => {
  const fight = new FightScreen(lychgate)
  const { page } = lychgate
  await lychgate.openSample()
  await fight.palette('New adventure')
  await fight.keys('The Barrow<Tab><Space><Tab><Space><Enter>')
  const adventure = page.getByRole('region', { name: 'The Barrow' })
  await adventure.getByRole('button', { name: 'Truce at the Tollhouse earlier' }).click()
  await expect(adventure.getByRole('listitem').first()).toContainText('Truce at the Tollhouse')
  await adventure.getByText('Notes, and uses').click()
  await expect(adventure.getByRole('table', { name: /^Maerwen has 5 uses a day/ })).toContainText(
    '8, of 23 HD',
  )
  await expectAccessible(page)

  await adventure.getByLabel('Notes on The Barrow').fill('The <b>door</b> is cold.')
  await adventure.getByRole('button', { name: 'Print the booklet' }).click()
  const path = await lychgate.saveAs('barrow.pdf')
  await fight.dialog.getByRole('button', { name: 'Save as PDF' }).click()
  await expect(page.getByText('Wrote barrow.pdf.')).toBeVisible()
  const pages = pdfText(path)
    .split('\f')
    .map((each) => each.replace(/\s+/g, ' ').trim())
  expect(pages[0]).toMatch(
    /^The Barrow.*1\. Truce.*2\. Crypt.*Maerwen has 5 uses.*The <b>door<\/b> is cold\./,
  )
  expect(pages.slice(1, 3).map((each) => each.slice(0, 5))).toEqual(['Truce', 'Crypt'])
})
