import { on } from 'svelte/events'
import { allActions, isEnabled, runAction } from '../state/actions'
import { openDialogs } from '../state/dialogs.svelte'
import { catchKey } from '../ui/held-keys'

const TAKES_TEXT = 'input:not([type=checkbox], [type=radio]), textarea, select, [role=menu]'
const TAKES_ARROWS =
  '[type=radio], [role=slider], [role=listbox], [aria-haspopup], [tabindex="0"]:not([role=tab])'
const OVER_DIALOGS = ['undo', 'redo', 'palette']

function keysOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // Shift is part of a sign or a digit, which differ from keyboard to keyboard.
  const shifted = shiftKey && /^\p{L}/u.test(key)
  const name = key.length === 1 ? key.toUpperCase() : key
  return [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shifted && 'Shift', name].filter(Boolean).join('+')
}

/** Runs the registry's actions from their keys, until the returned function is called. */
export function listenForShortcuts(): () => void {
  // Text that is typed and not yet committed has its own undo, the field's.
  let uncommitted: EventTarget | null = null

  function press(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || !(event.target instanceof Element)) return
    const keys = keysOf(event)
    const action = allActions().find((candidate) => candidate.keys === keys && isEnabled(candidate.id))
    if (!action) return
    if (!keys.startsWith('Ctrl+') && event.target.closest(TAKES_TEXT)) return
    if (keys.startsWith('Arrow') && event.target.matches(TAKES_ARROWS)) return
    if (keys.endsWith('+Z') && event.target === uncommitted) return
    const covered = openDialogs().length > 0 || document.querySelector('dialog:modal')
    if (covered && !OVER_DIALOGS.includes(action.id)) return
    event.preventDefault()
    runAction(action.id)
  }

  const stops = [
    on(window, 'keydown', catchKey, { capture: true }),
    on(window, 'keydown', press),
    on(window, 'input', (event) => (uncommitted = event.target)),
    on(window, 'change', () => (uncommitted = null)),
    on(window, 'focusout', () => (uncommitted = null)),
  ]
  return () => stops.forEach((stop) => stop())
}
