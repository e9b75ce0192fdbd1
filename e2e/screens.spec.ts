import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './fixtures'
import { FightScreen } from './screens/fight'

const SCREENS = ['Party', 'Bestiary', 'History', 'Odds', 'Rules', 'Settings']
const DIALOG_KEYS = ['<Control+k>', 'i', 'c', 'f', 'a', 'm', 'z', '<Shift+E>', '<Control+p>']

/** Whatever is wider than the box that holds it, other than text that ends in an ellipsis. */
function clipped(page: Page) {
  return page.evaluate(() =>
    [
      document.documentElement,
      ...document.querySelectorAll<HTMLElement>('body :not(input, select, svg, svg *)'),
    ]
      .filter((element) => {
        const { overflowX, textOverflow } = getComputedStyle(element)
        const holds = overflowX !== 'visible' || element === document.documentElement
        return (
          holds &&
          textOverflow !== 'ellipsis' &&
          element.clientWidth > 1 &&
          element.scrollWidth > element.clientWidth + 1
        )
      })
      .map((element) => element.outerHTML.slice(0, 200)),
  )
}

for (const theme of ['light', 'dark'] as const) {
  test(`every screen is accessible, and whole at 1024×700, in the ${theme} theme`, async ({
    lychgate,
  }, info) => {
    test.slow()
    const { page } = lychgate
    const fight = new FightScreen(lychgate)
    const examine = async (name: string) => {
      await expectAccessible(page)
      await page.screenshot({ path: info.outputPath(`${name.replace(/\W/g, '')}.png`) })
      expect.soft(await clipped(page), name).toEqual([])
    }

    await lychgate.resize(1024, 700)
    await lychgate.setTheme(theme)
    await examine('welcome')
    await lychgate.openSample()
    await fight.keys('t')
    await expect(fight.attempt).toContainText('Nothing happens')
    await examine('attempt odds')
    await fight.keys('12<Tab>5<Enter>')
    await expect(fight.attempt).toContainText('Applied')
    await examine('attempt')
    await fight.keys('n')
    await fight.expectTurn('Ghoul 1')
    await examine('creature')
    await fight.keys('<Shift+Q>')
    await expect(fight.pane(/attack$/)).toContainText('Ghoul 1 and Ghoul 2 are turned')
    await examine('attack')
    await fight.keys('<Escape>kd8d6 fire ref 17')
    await expect(fight.pane(/^Damage/)).toContainText('against DC 17')
    await examine('damage')
    await fight.keys('<Escape><Escape>')

    for (const key of DIALOG_KEYS) {
      await fight.keys(key)
      await expect(fight.dialog).toBeVisible()
      await examine(`dialog ${key}`)
      await fight.keys('<Escape>')
      await expect(fight.dialog).toBeHidden()
    }

    await fight.keys('e')
    await expect(page.getByText('Encounter Level')).toBeVisible()
    await examine('encounter')
    await page.getByRole('button', { name: 'All encounters' }).click()
    await examine('encounters')

    for (const screen of SCREENS) {
      await page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click()
      await expect(page.getByRole('heading', { level: 1, name: screen })).toBeVisible()
      await examine(screen)
      for (const tab of (await page.getByRole('tab').all()).slice(1)) {
        await tab.click()
        await examine(`${screen} ${await tab.innerText()}`)
      }
    }
  })
}
