import { bundledMonster } from '../src/shared/bestiary/bundled'
import { reduce } from '../src/shared/campaign/reduce'
import { sampleCampaign } from '../src/shared/campaign/sample'
import { expect, expectAccessible, test, type Lychgate } from './fixtures'
import { seed } from './fixtures/seed'

/**
 * Maerwen (turning level 7, +4 on the check) against one mummy of 8 HD. Her budget always pays for it, and a check
 * of 13 reaches it: 9 or more on the d20, or 12 or more on desecrated ground.
 */
async function openTomb(lychgate: Lychgate) {
  let campaign = { ...sampleCampaign('tomb'), encounters: [] }
  campaign = reduce(campaign, { type: 'createEncounter', name: 'The tomb', withParty: true }).campaign
  const encounterId = campaign.encounters[0].id
  campaign = reduce(campaign, {
    type: 'addMonsters',
    encounterId,
    monster: bundledMonster('mummy'),
    count: 1,
  }).campaign
  await lychgate.quit()
  await seed(lychgate.dataFolder, campaign)
  return lychgate.launch()
}

test('a DM weighs an encounter, tries changes, compares the rule sets and rehearses', async ({
  lychgate,
}) => {
  const page = await openTomb(lychgate)
  const goTo = (screen) => page.getByRole('button', { name: screen, exact: true }).click()
  const bars = page.getByRole('row', { name: /^Mummy/ }).getByRole('img', { name: /%/ })
  const expectBars = (...odds) =>
    expect
      .poll(() => bars.evaluateAll((all) => all.map((bar) => bar.getAttribute('aria-label'))))
      .toEqual(odds)

  await test.step('desecrating the site lowers the odds in the prep', async () => {
    await page.getByRole('tab', { name: /odds/ }).click()
    await expectBars('turned 60%, unaffected 40%')
    await expect(page.getByText('One attempt removes every foe 6 times in 10.')).toBeVisible()
    await page.getByRole('checkbox', { name: 'Desecrate', exact: true }).check()
    await expectBars('turned 45%, unaffected 55%')
  })

  await test.step('a what-if changes nothing until it is kept, and one undo takes it back', async () => {
    await page.getByRole('button', { name: 'What if…' }).click()
    await page.getByLabel('Extra turn resistance of Mummy').fill('4')
    await expect(page.getByText('Maerwen cannot affect Mummy on any roll.')).toBeVisible()
    await page.getByRole('button', { name: 'Reset' }).click()
    await expectBars('turned 45%, unaffected 55%')

    await page.getByRole('checkbox', { name: 'Desecrate', exact: true }).uncheck()
    await page.getByLabel('Cleric level').fill('7')
    await expectBars('turned 45%, unaffected 55%', 'turned 75%, unaffected 25%')
    await expectAccessible(page)
    await page.getByRole('button', { name: 'Keep the changes' }).click()
    await expectBars('turned 75%, unaffected 25%')
    await page.keyboard.press('Control+z')
    await expectBars('turned 45%, unaffected 55%')
    await expect(page.getByLabel('Cleric level')).toHaveValue('6')
  })

  await test.step('the rule sets stand side by side, with charts and their figures', async () => {
    await page.getByRole('tab', { name: 'Compare the rule sets' }).click()
    await expect(page.getByRole('row', { name: /^Uses/ })).toHaveText(
      /5 per day\s*5 per day\s*1 per encounter/,
    )
    await expect(bars.nth(1)).toHaveAccessibleName('destroyed 5%, turned 50%, unaffected 45%')
    await expect(page.getByRole('img', { name: /by turning level and Hit Dice/ })).toHaveCount(3)
    const levels = page.getByRole('region', { name: 'Across the levels' })
    await levels.getByRole('img', { name: /^Expected creatures/ }).hover()
    await expect(levels.getByText(/Turn Unholy, level \d+/)).toBeVisible()
    await levels.getByText('Figures as a table').click()
    await expect(levels.getByRole('row', { name: /^20 / })).toContainText('1 destroyed (8 HD)')
    await expectAccessible(page)
  })

  await test.step('a rehearsal spends nothing', async () => {
    await page.getByRole('tab', { name: 'Rehearse' }).click()
    const mummy = page.getByRole('table', { name: 'Outcomes' }).getByRole('row', { name: /Mummy/ })
    await page.getByLabel('d20', { exact: true }).fill('11')
    await expect(mummy).toContainText('Unaffected')
    await page.getByLabel('d20', { exact: true }).fill('12')
    await expect(mummy).toContainText('Turned')
    await goTo('Party')
    await expect(page.getByText('5 of 5 uses left').first()).toBeAttached()
  })

  await test.step('the Rules screen chooses the rule set and its rulings, and the odds follow', async () => {
    await goTo('Rules')
    await page.getByRole('radio', { name: 'Streamlined' }).check()
    await page.getByRole('radio', { name: 'Carries on' }).check()
    await expect(page.getByRole('article')).toContainText('Pass over a creature that you cannot pay for')
    await expect(page.getByRole('heading', { name: 'Expose' })).toBeVisible()
    await expectAccessible(page)
    await goTo('Odds')
    await expect(page.getByRole('table', { name: 'Odds' }).getByRole('columnheader')).toHaveText([
      'Drive',
      'Destroy',
      'Weaken',
      'Expose',
    ])
  })
})
