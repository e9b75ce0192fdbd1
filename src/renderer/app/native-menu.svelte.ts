import { allActions, isEnabled } from '../state/actions'
import { call } from '../state/bridge'
import { openDialogs } from '../state/dialogs.svelte'

/** Asking every action whether it applies is slow, and so is rebuilding the system's menu. Neither may hold up a key. */
const PAUSE_MS = 250

/** Keeps the system's menu in step with the registry, for as long as the calling component lives. */
export function keepNativeMenu(): void {
  let pauses = $state(0)
  let rested = false
  let sent = ''

  $effect(() => {
    void pauses
    if (!rested) {
      // Until the pause is over, this depends on nothing else.
      const timer = setTimeout(() => ((rested = true), pauses++), PAUSE_MS)
      return () => clearTimeout(timer)
    }
    rested = false
    const entries = allActions().map(({ id, label, menu, keys, overDialogs }) => ({
      id,
      label,
      menu,
      keys,
      enabled: isEnabled(id) && Boolean(overDialogs || openDialogs().length === 0),
    }))
    const state = entries.map(({ enabled }) => Number(enabled)).join('')
    if (state !== sent) void call('setMenu', entries)
    sent = state
  })
}
