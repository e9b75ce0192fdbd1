import { allActions, isEnabled } from '../state/actions'
import { call } from '../state/bridge'
import { openDialogs } from '../state/dialogs.svelte'

/** Rebuilding the system's menu is slow, so it waits for a pause in the keys. */
const PAUSE_MS = 250

/** Keeps the system's menu in step with the registry, for as long as the calling component lives. */
export function keepNativeMenu(): void {
  const enabled = $derived(
    allActions()
      .map(({ id, overDialogs }) => Number(isEnabled(id) && (overDialogs || openDialogs().length === 0)))
      .join(''),
  )

  $effect(() => {
    const entries = allActions().map(({ id, label, menu, keys }, index) => ({
      id,
      label,
      menu,
      keys,
      enabled: enabled[index] === '1',
    }))
    const timer = setTimeout(() => void call('setMenu', entries), PAUSE_MS)
    return () => clearTimeout(timer)
  })
}
