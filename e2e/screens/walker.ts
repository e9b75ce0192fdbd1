import type { Page } from '@playwright/test'
import { seededRandom, type Random } from '@shared/dice/dice'
import { expect, type Lychgate } from '../fixtures'

/** These leave the app for the system, or change the size of everything. */
const OUT_OF_BOUNDS =
  /^(The system|Print$|Open the data folder|Zoom|Actual size|Player window|.*full screen)/i
/** These end the fun, so the walk takes them only now and then. */
const DRASTIC = /^(Delete|New campaign|Reset the fight|End the fight|Restore|Switch to|Go to|Guide|About)/

const NUMBERS = ['1', '2', '3', '5', '8', '12', '15', '20', '30', '60', '0', '-4', '+10']
const WORDS = [
  'ghoul',
  'wight',
  'vampire',
  'lich',
  'bless',
  'stunned',
  'fireball',
  '2d6+3',
  '9 fire',
  'Cleric 5',
]
const NONSENSE = ['', ' ', '99999', '1/0', '<b>"é墓\'</b>', '__proto__']

/** What no DM should ever read. */
const RAW =
  /That cannot be used|could not be shown|Cannot read prop|is not a function|\bundefined\b|\bNaN\b|\[object |\bE[A-Z]{4,}:/

interface Control {
  kind: 'field' | 'select' | 'button'
  name: string
  x: number
  y: number
  /** It lies in a dialog, a menu or a form, which is where a DM's attention would be. */
  pressing: boolean
}

/** Runs in the page: every control that a click could reach. */
function controlsInSight(): Control[] {
  const all = document.querySelectorAll<HTMLInputElement>(
    'button, input, textarea, select, summary, [role=option], [role=menuitem], [role=slider], [role=application]',
  )
  return [...all].flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect()
    const [x, y] = [left + width / 2, top + height / 2]
    if (element.disabled || !element.contains(document.elementFromPoint(x, y))) return []
    const typed = element.matches('textarea, input:not([type=checkbox], [type=radio], [type=file])')
    const kind = typed ? 'field' : element.matches('select') ? 'select' : 'button'
    const name = (element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.innerText ?? '').trim()
    return { kind, name, x, y, pressing: element.closest('dialog, form, [role=menu]') !== null } as const
  })
}

/** Runs in the page. On a list, Enter opens a menu of the system's, which would keep the keys. */
function whatEnterPresses(): string {
  const focused = document.activeElement!
  if (focused.matches('select')) return 'The system'
  const button = focused.closest('button') ?? focused.closest('form')?.querySelector('[type=submit]')
  return button?.textContent?.trim() ?? ''
}

/** A DM who presses, clicks and types at random. It learns what it can do from the screen and the palette. */
export class Walker {
  /** What it has done, for the report of a failure. */
  readonly trail: string[] = []
  readonly #random: Random
  #keys: string[] = []

  constructor(
    private readonly lychgate: Lychgate,
    seed: number,
  ) {
    this.#random = seededRandom(seed)
  }

  get #page(): Page {
    return this.lychgate.page
  }

  /** Call after each launch. */
  async arrive() {
    const { errors } = this.lychgate
    this.#page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    this.#page.on('filechooser', () => {})
    this.lychgate.app
      .process()
      .stderr?.on('data', (text) => /^\w*Error: /m.test(text) && errors.push(`${text}`))
    await this.lychgate.saveAs(null)
    await this.#page.evaluate(`{
      let state = ${Math.floor(this.#random() * 2 ** 30) + 1}
      Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647
    }`)
  }

  async step() {
    const controls = await this.#page.evaluate(controlsInSight)
    const pressing = controls.filter((control) => control.pressing)
    const inFight = controls.some(({ name }) => name.startsWith('Target '))
    const roll = this.#random()
    if (pressing.length > 0 && roll < 0.92) {
      if (roll < 0.55) await this.#use(pressing)
      else await this.#press(roll < 0.8 ? 'Enter' : 'Escape')
    } else if (!inFight && roll < 0.3) await this.#headForAFight(controls)
    else if (roll < 0.4 && this.#keys.length > 0) await this.#pressShortcut()
    else if (roll < 0.48) await this.#press(this.#pick(['Control+z', 'Control+z', 'Control+Shift+z']))
    else if (roll < 0.8) await this.#use(controls)
    else await this.#runFromPalette()

    const text = await this.settle()
    expect(RAW.exec(text) && text.split('\n').filter((line) => RAW.test(line))).toBeNull()
    expect(this.lychgate.errors).toEqual([])
  }

  /** Waits until main has answered and the page has been drawn. Gives the page's text. */
  settle() {
    return this.#page.evaluate(`(async () => {
      do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
      while (document.querySelector('nav [role=status]')?.textContent.includes('Saving'))
      return document.body.innerText
    })()`) as Promise<string>
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)]!
  }

  #allowed<Item extends { name: string }>(items: Item[]): Item[] {
    const bold = this.#random() < 0.25
    return items.filter(({ name }) => !OUT_OF_BOUNDS.test(name) && (bold || !DRASTIC.test(name)))
  }

  async #press(key: string) {
    if (key === 'Enter' && OUT_OF_BOUNDS.test(await this.#page.evaluate(whatEnterPresses))) return
    this.trail.push(key)
    await this.#page.keyboard.press(key)
  }

  async #pressShortcut() {
    await this.#page.evaluate(() => (document.activeElement as HTMLElement).blur())
    await this.#press(this.#pick(this.#keys))
  }

  async #use(controls: Control[]) {
    const control = this.#pick(this.#allowed(controls)) as Control | undefined
    if (!control) return this.#press('Escape')
    const { kind, name, x, y } = control
    const { keyboard, mouse } = this.#page
    this.trail.push(`${kind} “${name.replace(/\s+/g, ' ').slice(0, 40)}”`)
    if (kind === 'button') return mouse.click(x, y)
    await this.#page.evaluate(
      ([x, y]) => (document.elementFromPoint(x!, y!) as HTMLElement | null)?.focus(),
      [x, y],
    )
    if (kind === 'select') return this.#press(this.#pick(['ArrowDown', 'ArrowUp', 'End']))
    const text = this.#pick(this.#pick([NUMBERS, NUMBERS, NUMBERS, WORDS, WORDS, NONSENSE]))
    this.trail.push(`type “${text}”`)
    await keyboard.press('ControlOrMeta+a')
    await (text ? keyboard.insertText(text) : keyboard.press('Backspace'))
    if (this.#random() < 0.6) await this.#press(this.#pick(['Enter', 'Tab']))
  }

  async #runFromPalette(wanted?: RegExp) {
    await this.#page.keyboard.press('Control+k')
    const palette = this.#page.getByRole('dialog', { name: 'Find an action' })
    await palette.waitFor()
    const entries = await palette.getByRole('option').evaluateAll((options) =>
      options.map(({ children: [name, note, keys] }) => ({
        name: name!.textContent!,
        ready: note!.textContent !== 'not now',
        keys: keys?.textContent ?? '',
      })),
    )
    // Bare letters belong to the fight, and each may be wanted later even if it is not now.
    this.#keys = [
      ...entries.flatMap(({ keys }) => (/^[A-Z]$/.test(keys) ? keys.toLowerCase() : [])),
      'n',
      'n',
      'ArrowDown',
      'ArrowDown',
      'ArrowUp',
    ]
    const ready = this.#allowed(entries).filter(({ ready, name }) => ready && (wanted?.test(name) ?? true))
    const { name } = this.#pick(ready)
    this.trail.push(`palette “${name}”`)
    await this.#page.keyboard.insertText(name)
    await this.#page.keyboard.press('Enter')
  }

  #headForAFight(controls: Control[]) {
    const adding = controls.filter(({ name }) => name === 'Pick from the bestiary')
    return adding.length > 0 ? this.#use(adding) : this.#runFromPalette(/^Open /)
  }
}
