import { on } from 'svelte/events'

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Makes a double click on a button one click, and a held Enter one press, until the returned function is called. */
export function forgiveSlips(): () => void {
  function click(event: MouseEvent): void {
    // Only the second: a DM who clicks on and on means it.
    const button = event.detail === 2 && (event.target as Element).closest('button, [role=menuitem]')
    if (button && !button.matches('[data-repeats]')) swallow(event)
  }

  function press(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
      swallow(event)
  }

  const stops = [
    on(window, 'click', click, { capture: true }),
    on(window, 'keydown', press, { capture: true }),
  ]
  return () => stops.forEach((stop) => stop())
}
