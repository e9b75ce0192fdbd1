import { call, on } from '../../state/bridge'
import type { Feature } from '../../state/feature'
import { notify, notifyError } from '../../state/notices.svelte'

let open = false
on('playerWindow', (isOpen) => (open = isOpen))

async function toggle(): Promise<void> {
  const opening = !open
  const result = await call('setPlayerWindow', opening)
  if (!result.ok) notifyError(result.error)
  else if (opening) notify('Drag it to the players’ screen, and press F in it to fill that screen.')
}

export default {
  actions: [{ id: 'player-window', label: 'Player window', menu: 'View', run: toggle }],
} satisfies Feature
