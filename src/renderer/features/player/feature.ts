import { call, on } from '../../state/bridge'
import type { Feature } from '../../state/feature'
import { notifyError } from '../../state/notices.svelte'

let open = false
on('playerWindow', (isOpen) => (open = isOpen))

async function toggle(): Promise<void> {
  const result = await call('setPlayerWindow', !open)
  if (!result.ok) notifyError(result.error)
}

export default {
  actions: [{ id: 'player-window', label: 'Player window', menu: 'View', run: toggle }],
} satisfies Feature
