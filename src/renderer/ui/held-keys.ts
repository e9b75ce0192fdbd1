import { tick } from 'svelte'

/** Work that takes longer than this is waiting for the DM or the disk, and the keys go back to the page. */
const LONGEST_HOLD_MS = 3000

const MODIFIERS = ['Control', 'Meta', 'Alt', 'AltGraph', 'Shift', 'CapsLock']
/** A page cannot cut, copy or paste on the DM's behalf. */
const CLIPBOARD = ['KeyX', 'KeyC', 'KeyV']
const STEPS: Record<string, 1 | -1> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }
const TAB_STOPS = 'input, textarea, select, button, summary, a[href], [tabindex]'

/** The dialogs that are open, the uppermost last. A search of the page for them would slow every key. */
export const modals = new Set<HTMLDialogElement>()

const held: KeyboardEvent[] = []
let holds = 0
let replaying = false
let submitted = false

/**
 * Keeps the keys that are pressed while `work` is under way, and presses them again once it shows. So a DM who
 * types ahead of a pane that is still loading, or of main's answer, loses nothing and hits nothing else.
 */
export function holdKeys(work: Promise<unknown>, cause?: 'submit'): void {
  submitted = cause === 'submit'
  holds++
  let timer: ReturnType<typeof setTimeout>
  const patience = new Promise((resolve) => (timer = setTimeout(resolve, LONGEST_HOLD_MS)))
  void Promise.race([work.catch(() => {}), patience]).then(async () => {
    clearTimeout(timer)
    await tick()
    holds--
    await replay()
  })
}

/** Listen with this in the capture phase, before anything else does. */
export function catchKey(event: KeyboardEvent): void {
  if (!event.isTrusted || event.isComposing || MODIFIERS.includes(event.key)) return
  if (holds === 0 && !replaying) return
  if ((event.ctrlKey || event.metaKey) && CLIPBOARD.includes(event.code)) return
  event.preventDefault()
  event.stopImmediatePropagation()
  const doubled = submitted && event.key === 'Enter' && held.length === 0
  // A key that is held down must not run on after it is let go.
  if (!event.repeat && !doubled) held.push(event)
}

async function replay(): Promise<void> {
  if (replaying) return
  replaying = true
  while (holds === 0 && held.length > 0) {
    press(held.shift()!)
    await tick()
  }
  replaying = false
}

function press(original: KeyboardEvent): void {
  const target = document.activeElement ?? document.body
  const event = new KeyboardEvent('keydown', original)
  if (target.dispatchEvent(event)) actAsBrowser(event, target)
}

/** The browser does nothing of its own for a key that a page presses. */
function actAsBrowser(
  { key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent,
  target: Element,
): void {
  const pressable = target.matches('button, summary, [type=checkbox], [type=radio]')
  // AltGr, which types signs, is Ctrl and Alt together.
  if ((ctrlKey && !altKey) || metaKey) {
    if (code === 'KeyA' && target.matches('input, textarea')) document.execCommand('selectAll')
  } else if (key === 'Tab') tab(target, shiftKey ? -1 : 1)
  else if (key === 'Escape') openDialog()?.dispatchEvent(new Event('cancel', { cancelable: true }))
  else if (key === 'Enter' && target instanceof HTMLInputElement) enter(target)
  else if (pressable && (key === 'Enter' || key === ' ')) (target as HTMLElement).click()
  else if (key === 'Enter') document.execCommand('insertLineBreak')
  else if (key in STEPS) step(target, STEPS[key]!)
  else if (key === 'Backspace') document.execCommand('delete')
  else if (key === 'Delete') document.execCommand('forwardDelete')
  else if ([...key].length === 1) document.execCommand('insertText', false, key)
}

function openDialog(): Element | undefined {
  return [...modals].at(-1)
}

export function dialogShows(): boolean {
  return openDialog() !== undefined
}

function enter(field: HTMLInputElement): void {
  if (field.type === 'text') field.dispatchEvent(new Event('change', { bubbles: true }))
  if (!field.form?.querySelector('[type=submit]')?.matches(':disabled')) field.form?.requestSubmit()
}

/** An arrow moves among radio buttons, a list's options or a field's letters. */
function step(target: Element, by: 1 | -1): void {
  if (target instanceof HTMLSelectElement) {
    target.selectedIndex = Math.max(0, Math.min(target.length - 1, target.selectedIndex + by))
    target.dispatchEvent(new Event('change', { bubbles: true }))
  } else if (target instanceof HTMLInputElement && target.type === 'radio') {
    const group = [...document.getElementsByName(target.name)].filter((each) => each.matches(':enabled'))
    const next = group.at((group.indexOf(target) + by) % group.length)
    next?.focus()
    next?.click()
  } else if (target.matches('input, textarea'))
    getSelection()?.modify('move', by > 0 ? 'right' : 'left', 'character')
}

function tab(from: Element, by: 1 | -1): void {
  const stops = [...(openDialog() ?? document).querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
    (stop) =>
      stop === from ||
      (stop.tabIndex >= 0 &&
        !stop.matches(':disabled, [type=radio]:not(:checked)') &&
        stop.checkVisibility()),
  )
  const next = stops.at((stops.indexOf(from as HTMLElement) + by) % stops.length)
  next?.focus()
  if (next instanceof HTMLInputElement) next.select()
}
