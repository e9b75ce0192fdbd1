import { fight } from './fight.svelte'
import { notify } from './notices.svelte'
import { workspace } from './workspace.svelte'

/** Shows a roll that changes nothing: in the log, or where there is none on screen, in a notice. */
export async function showRoll(lines: string[]): Promise<void> {
  if (!fight.running) return notify(lines.at(-1)!)
  const encounterId = fight.encounter!.id
  await workspace.dispatch({
    type: 'batch',
    label: 'a roll',
    commands: lines.map((text) => ({ type: 'logRoll', encounterId, text })),
  })
}
