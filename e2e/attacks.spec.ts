import { expect, test } from './fixtures'
import { openCrypt } from './fixtures/crypt'
import { FightScreen } from './screens/fight'

test('ghouls attack: alone with typed dice, again in 2 keys, and five on two within 12', async ({
  lychgate,
}) => {
  await openCrypt(lychgate, [['ghoul', 5]])
  const fight = new FightScreen(lychgate)
  const pane = fight.pane(/attacks?$/)

  await fight.keys('q2f')
  await expect(pane).toContainText('Bite +2, 2 claws +0')
  await pane.getByLabel('d20 for Ghoul 1’s bite', { exact: true }).fill('15')
  await expect(pane).toContainText('Hits AC 19: 15 on the d20 + 2 attack + 2 flanking')
  for (const blow of [2, 3]) await pane.getByLabel(`d20 for Ghoul 1’s claw (blow ${blow})`).fill('1')
  await pane.getByRole('group', { name: 'Outcome of Ghoul 1’s bite' }).getByLabel('Hit').check()
  await pane.getByLabel('d6 for damage to Isolde').fill('4')
  await pane.getByLabel(/Total of Isolde’s Fort save against paralysis/).fill('5')
  await pane.getByLabel(/Total of Isolde’s Fort save against ghoul fever/).fill('19')
  await pane.getByLabel(/d4 for paralyzed/).fill('2')
  await fight.keys('<Enter>')
  await expect(fight.row('Isolde')).toContainText('195/200')
  await expect(fight.row('Isolde')).toContainText('Paralyzed, 3 rds')
  await expect(fight.row('Isolde')).not.toContainText('fever')

  expect(await fight.counting('q<Enter>')).toBe(2)
  await expect(fight.log.getByText(/Ghoul 1 (misses|(critically )?hits) Isolde with/)).toHaveCount(6)
  await fight.keys('<Control+z><Control+z>')
  await expect(fight.row('Isolde')).toContainText('200/200')

  const opening = await fight.counting('kq12')
  await expect(fight.pane('5 creatures attack')).toBeVisible()
  await pane.getByLabel('Outcome of Ghoul 5’s bite', { exact: true }).selectOption('hit')
  await expect(
    pane.getByLabel(/Total of Brannoc’s Fort save against paralysis from Ghoul 5’s bite/),
  ).toBeVisible()
  expect(opening + (await fight.counting('<Enter>'))).toBeLessThanOrEqual(12)
  await fight.page.getByRole('button', { name: 'Show the whole log' }).click()
  await expect(fight.log.getByText(/Ghoul [135] .* Brannoc with/)).toHaveCount(9)
  await expect(fight.log.getByText(/Ghoul [24] .* Isolde with/)).toHaveCount(6)
  await expect(fight.log).toContainText(/Brannoc (saves|fails to save) against paralysis/)
  await fight.keys('n')
  await fight.expectTurn('Brannoc')

  await test.step('a player calls a blow', async () => {
    await fight.select('Ghoul 3')
    await fight.keys('q14<Tab>9 slashing<Enter>')
    await expect(fight.log).toContainText(/Brannoc hits Ghoul 3 \(14 against AC \d+\) for 9 damage/)
  })
})

test('a fireball on eight marked monsters is D, the line and Enter; other rolls go to the log', async ({
  lychgate,
}) => {
  await openCrypt(lychgate, [['mummy', 8]])
  const fight = new FightScreen(lychgate)
  const pane = fight.pane('Damage 8 creatures')

  await fight.keys('kd20 fier ref 17<Enter>')
  await expect(pane.getByRole('alert')).toContainText('“fier” is not a kind of damage')
  await expect(pane.getByLabel('Hit points')).toHaveValue('20 fier ref 17')
  await fight.keys('<Escape>d20 fire ref 17')
  await pane.getByLabel('d20 for Mummy 1’s Ref save').fill('20')
  await pane.getByLabel('d20 for Mummy 2’s Ref save').fill('1')
  await expect(pane.getByRole('group', { name: 'Mummy 1' })).toContainText(
    '20 fire; −10 saved; +5 vulnerable to fire',
  )
  await fight.keys('<Enter>')
  await expect(fight.row('Mummy 1')).toContainText('40/55')
  await expect(fight.row('Mummy 2')).toContainText('25/55')

  await fight.keys('d8d6 fire ref 17<Enter>')
  await expect(fight.log.getByText(/Mummy \d (saves|fails to save)/)).toHaveCount(16)

  await fight.keys('<Control+z><Escape>k')
  await fight.page.getByRole('button', { name: /^Roll Listen check/ }).click()
  await expect(fight.log).toContainText(/Listen checks, best first\.( Mummy \d: \d+[;.]){8}/)
  await fight.palette('3d6+2')
  await expect(fight.log).toContainText(/3d6\+2 gives \d+/)
  // Neither roll was a step.
  await fight.keys('<Control+z>')
  await expect(fight.row('Mummy 2')).toContainText('55/55')
})
