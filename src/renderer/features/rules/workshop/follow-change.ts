import { tick } from 'svelte'
import type { Attachment } from 'svelte/attachments'

/** Scrolls to the first line of the prose that a change of `subject` has reworded, and marks it. */
export function followChange(subject: () => unknown): Attachment<HTMLElement> {
  let before: (string | null)[] | null = null
  return (prose) => {
    subject()
    void tick().then(() => {
      const lines = [...prose.querySelectorAll('li, tbody tr')]
      const changed = lines.filter(({ textContent }) => before && !before.includes(textContent))
      before = lines.map(({ textContent }) => textContent)
      if (changed.length === 0) return
      for (const line of lines) line.classList.toggle('reworded', changed.includes(line))
      changed[0]!.scrollIntoView({ block: 'nearest' })
    })
  }
}
