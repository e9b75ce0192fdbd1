import { on } from 'svelte/events'
import { allActions, isEnabled, MAC, runAction, type Action } from '../state/actions'
import { on as onMain } from '../state/bridge'
import { catchKey, dialogShows } from '../ui/held-keys'
import { forgiveSlips } from '../ui/slips'
import { keysOf } from '../ui/keys-of'

const FIELD = 'input:not([type=checkbox], [type=radio]), textarea'
const TAKES_TEXT = `${FIELD}, select, [role=menu]`
const TAKES_ARROWS =
  '[type=radio], [role=slider], [role=listbox], [aria-haspopup], [tabindex="0"]:not([role=tab])'

/** Runs the registry's actions from their keys and from the system's menu, until the returned function is called. */
export function listenForShortcuts(): () => void {
  let typedIn: EventTarget | null = null
  /** The key that ran an action, for as long as it stays down. */
  let down: string | null = null

  /** In a dialog, and in a field that the DM has typed in and not left, Undo and Redo belong to the text. */
  function editText({ id }: Action): boolean {
    if (id !== 'undo' && id !== 'redo') return false
    if (!dialogShows() && document.activeElement !== typedIn) return false
    // The page has one history for all its fields, so a dialog's button must not reach those behind it.
    if (document.activeElement?.matches(FIELD)) document.execCommand(id)
    return true
  }

  const reachable = ({ id, overDialogs }: Action): boolean => isEnabled(id) && (overDialogs || !dialogShows())

  function press(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || !(event.target instanceof Element)) return
    // Or else a D held too long would fill the field that it opened.
    if (event.repeat && event.code === down) return event.preventDefault()
    down = null
    const keys = keysOf(event, MAC)
    if (!keys.startsWith('Ctrl+') && event.target.closest(TAKES_TEXT)) return
    if (keys.startsWith('Arrow') && event.target.matches(TAKES_ARROWS)) return
    const candidates = allActions().filter((action) => action.keys === keys)
    if (candidates.some(editText)) return event.preventDefault()
    const action = candidates.find(reachable)
    if (!action) return
    event.preventDefault()
    if (!action.repeats) down = event.code
    if (action.repeats || !event.repeat) runAction(action.id)
  }

  function choose(id: string): void {
    const action = allActions().find((each) => each.id === id)
    if (action && !editText(action) && reachable(action)) runAction(id)
  }

  const stops = [
    forgiveSlips(),
    on(window, 'keydown', catchKey, { capture: true }),
    on(window, 'keydown', press),
    on(window, 'keyup', () => (down = null)),
    on(window, 'input', (event) => (typedIn = event.target)),
    on(window, 'change', () => (typedIn = null)),
    on(window, 'focusout', () => (typedIn = null)),
    onMain('runAction', choose),
  ]
  return () => stops.forEach((stop) => stop())
}
