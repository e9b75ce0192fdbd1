import type { Attachment } from 'svelte/attachments'

const GAP = 4
let shown: HTMLElement | undefined

function hide(): void {
  shown?.remove()
  shown = undefined
}

/** It is a popover, since a row of a long list clips what leaves it. */
function show(anchor: HTMLElement, text: string): void {
  hide()
  shown = Object.assign(document.createElement('div'), {
    className: 'tip',
    role: 'tooltip',
    popover: 'manual',
  })
  shown.textContent = text
  ;(anchor.closest('main, dialog') ?? document.body).append(shown)
  shown.showPopover()
  const { left, right, top, bottom } = anchor.getBoundingClientRect()
  const { offsetWidth: width, offsetHeight: height } = shown
  const below = bottom + GAP + height < innerHeight
  shown.style.left = `${Math.max(GAP, Math.min((left + right - width) / 2, innerWidth - width - GAP))}px`
  shown.style.top = `${below ? bottom + GAP : top - GAP - height}px`
}

/** A tooltip that the keyboard's focus shows as the pointer does. Any key puts it away. */
export function tip(text: string | false): Attachment<HTMLElement> {
  return (anchor) => {
    if (!text) return
    const listening = new AbortController()
    const { signal } = listening
    let mine: HTMLElement | undefined
    const open = (): void => {
      show(anchor, text)
      mine = shown
    }
    const close = (): void => void (shown === mine && hide())
    for (const event of ['pointerenter', 'focus']) anchor.addEventListener(event, open, { signal })
    for (const event of ['pointerleave', 'blur', 'keydown']) anchor.addEventListener(event, close, { signal })
    anchor.setAttribute('aria-description', text)
    return () => {
      listening.abort()
      close()
      anchor.removeAttribute('aria-description')
    }
  }
}
