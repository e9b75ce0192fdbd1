import { expect, type Lychgate } from '../fixtures'

/** The encounter screen as a DM's hands know it. It follows the app through a restart. */
export class FightScreen {
  constructor(private readonly lychgate: Lychgate) {}

  get page() {
    return this.lychgate.page
  }

  get dialog() {
    return this.page.getByRole('dialog')
  }

  get attempt() {
    return this.page.getByRole('region', { name: 'The attempt' })
  }

  get log() {
    return this.page.getByRole('log', { name: 'Log' })
  }

  row(label: string) {
    const name = this.page.getByRole('checkbox', { name: `Target ${label}`, exact: true })
    return this.page.getByRole('table', { name: 'Initiative order' }).getByRole('row').filter({ has: name })
  }

  outcome(label: string) {
    return this.attempt.getByRole('row', { name: new RegExp(`^${label} `) })
  }

  /** Each word in angle brackets is a key, and the rest is typed: "12<Tab>5<Enter>". */
  async keys(script: string) {
    for (const [, key, text] of script.matchAll(/<([^>]+)>|([^<]+)/g)) {
      await (key ? this.page.keyboard.press(key) : this.page.keyboard.type(text))
    }
  }

  /** Presses these keys, and says how many there were. */
  async counting(script: string) {
    await this.keys(script)
    return script.replace(/<[^>]+>/g, '.').length
  }

  /** Opens a dialog by its key, fills it in, and waits until it has been taken. */
  async through(key: string, script: string) {
    await this.keys(key)
    await expect(this.dialog).toBeVisible()
    await this.keys(`${script}<Enter>`)
    await expect(this.dialog).toBeHidden()
  }

  pane(title: string | RegExp) {
    return this.page.getByRole('region', { name: title })
  }

  /** Types a line of damage for the selected, and waits until it has been taken. */
  async damage(script: string) {
    await this.keys('d')
    await expect(this.pane(/^Damage /)).toBeVisible()
    await this.keys(`${script}<Enter>`)
    await expect(this.pane(/^Damage /)).toBeHidden()
  }

  palette(action: string) {
    return this.keys(`<Control+k>${action}<Enter>`)
  }

  async expectTurn(label: string, round?: number) {
    await expect(this.row(label)).toHaveAttribute('aria-current', 'true')
    if (round) await expect(this.page.getByText(`Round ${round}`)).toBeVisible()
  }

  async turn(script: string) {
    await this.keys(`t${script}<Enter>`)
    await expect(this.attempt.getByText('Applied')).toBeVisible()
  }

  /** From the first launch to an encounter that holds one cleric, by the keyboard. */
  async beginCampaign(rules: string, cleric: { level: number; charisma: number; ticks?: string[] }) {
    await this.palette('New campaign')
    await this.keys(`Test<Tab>${rules}<Shift+Tab><Enter>`)
    await expect(this.page.getByRole('heading', { name: 'Party', exact: true })).toBeVisible()
    await this.palette('Add character')
    await expect(this.dialog.getByLabel('Name', { exact: true })).toBeFocused()
    await this.keys('Maerwen')
    await this.dialog.getByLabel('Cleric levels').fill(String(cleric.level))
    await this.dialog.getByLabel('Hit points').fill('40')
    for (const label of cleric.ticks ?? []) await this.dialog.getByLabel(label).press('Space')
    await this.dialog.getByLabel('Charisma', { exact: true }).fill(String(cleric.charisma))
    await this.keys('<Enter>')
    await expect(this.dialog).toBeHidden()
    await this.through('<Control+n>', 'The gate')
    await expect(this.row('Maerwen')).toBeVisible()
  }

  async addMonsters(...groups: [name: string, count: number, feet: number][]) {
    await this.keys('m')
    for (const [name, count, feet] of groups) {
      await expect(this.dialog.getByRole('combobox', { name: 'Monster' })).toBeFocused()
      await this.keys(`<ControlOrMeta+a>${name}`)
      await expect(this.dialog.getByRole('heading', { name, exact: true })).toBeVisible()
      await this.keys(`<Tab>${count}<Tab>${feet}<Enter>`)
      await expect(this.dialog.getByRole('status')).toContainText(name)
    }
    await this.keys('<Escape>')
    await expect(this.dialog).toBeHidden()
  }

  /** The cleric's count is too high for any monster to roll. */
  async start() {
    await this.through('s', '40')
    await this.expectTurn('Maerwen', 1)
  }

  /** Moves the selection down until it is on this creature. */
  async select(label: string) {
    const heading = this.page.getByRole('heading', { name: label, exact: true })
    for (let left = await this.page.getByRole('rowheader').count(); left > 0; left--) {
      await this.keys('<ArrowDown>')
      if (await heading.isVisible()) break
    }
    await expect(heading).toBeVisible()
  }
}
