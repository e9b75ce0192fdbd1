import { expect, test } from './fixtures'
import { FightScreen } from './screens/fight'

test('campaigns are created, renamed, switched, deleted and brought back', async ({ lychgate }) => {
  const { page } = lychgate
  const fight = new FightScreen(lychgate)
  const menu = page.getByRole('button', { name: /^Campaign: / })
  const choose = async (name: string) => {
    await menu.click()
    await page.getByRole('menuitem', { name }).click()
  }

  await lychgate.openSample()
  await choose('New campaign')
  await page.getByRole('button', { name: 'Create' }).click()
  await expect(fight.dialog.getByRole('alert')).toHaveText('Type a name.')
  await fight.keys('Saltmarch<Enter>')
  await expect(menu).toHaveText('Saltmarch')
  await choose('Rename the campaign')
  await expect(fight.dialog).toBeVisible()
  await fight.keys('<ControlOrMeta+a>The Salt Marches<Enter>')
  await expect(menu).toHaveText('The Salt Marches')

  await choose('Switch to The Barrow Road')
  await expect(menu).toHaveText('The Barrow Road')
  await choose('Delete the campaign')
  await expect(page.getByText('Deleted The Barrow Road.')).toBeVisible()
  await page.getByRole('button', { name: 'Bring it back' }).click()
  await expect(menu).toHaveText('The Barrow Road')
})

test('a menu is worked by the keyboard, and gives the focus back', async ({ lychgate }) => {
  const { page } = lychgate
  const button = page.getByRole('button', { name: /^Campaign: / })
  const menu = page.getByRole('menu')
  await lychgate.openSample()

  for (const key of ['Escape', 'Tab']) {
    await button.press('Enter')
    await expect(menu).toBeFocused()
    await page.keyboard.press('ArrowDown')
    await expect(menu.getByRole('menuitem').first()).toBeFocused()
    await page.keyboard.press(key)
    await expect(menu).toBeHidden()
    await expect(button).toBeFocused()
  }

  await button.click()
  await expect(menu).toBeFocused()
  await page.getByLabel('Feet to Wight').click({ delay: 50 })
  await expect(menu).toBeHidden()
  await expect(page.getByLabel('Feet to Wight')).toBeFocused()
})

test('a duplicate is prepared apart from its original, which stays paused', async ({ lychgate }) => {
  const { page } = lychgate
  const fight = new FightScreen(lychgate)
  await lychgate.openSample()
  await fight.keys('n')
  await fight.expectTurn('Ghoul 1')
  await fight.palette('Duplicate the encounter')
  await expect(page.getByText('Prepared', { exact: true })).toBeVisible()
  await expect(page.getByText('Encounter Level 8')).toBeVisible()
  await page.getByLabel('Notes', { exact: true }).fill('The second night.')
  await fight.row('Mummy').getByRole('button', { name: 'Mummy' }).click()
  await fight.keys('<Delete>')
  await expect(fight.row('Mummy')).toBeHidden()

  await page.getByRole('button', { name: 'All encounters' }).click()
  await page.getByRole('button', { name: /Round 1/ }).click()
  await fight.expectTurn('Ghoul 1')
  await expect(fight.row('Mummy')).toBeVisible()
  await fight.keys('e')
  await expect(page.getByLabel('Notes', { exact: true })).toHaveValue(/altar/)
})
