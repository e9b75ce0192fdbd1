import type { Patch } from 'immer'
import { fight } from '../state/fight.svelte'
import { notify } from '../state/notices.svelte'
import { workspace } from '../state/workspace.svelte'

const WORDS = { undo: 'Undid', redo: 'Redid' }

/** Main has chosen the screen. Within a fight, this brings the notes or the one creature that changed into sight. */
function bringIntoSight(patches: Patch[]): void {
  const place = workspace.campaign?.encounters.findIndex(({ id }) => id === fight.encounter?.id)
  const paths = patches.flatMap(({ path: [list, index, ...within] }) =>
    list === 'encounters' && index === place ? [within] : [],
  )
  const touched = (...fields: string[]): boolean => paths.some(([field]) => fields.includes(String(field)))
  if (touched('activeId', 'round', 'status')) return
  if (touched('notes', 'site')) return fight.show('encounter')
  const changed = fight.rows.filter((row) =>
    paths.some(([field, id]) => field === 'combatants' && id === row.id),
  )
  if (changed.length === 1 && changed[0] !== fight.cursor) fight.select(changed[0]!.id)
}

/** Undoes or redoes one step, says which, and shows it. */
export async function turnBack(direction: 'undo' | 'redo'): Promise<void> {
  const earlier = workspace.turned
  await workspace.ask(direction)
  const { turned } = workspace
  if (!turned || turned === earlier) return
  notify(`${WORDS[direction]}: ${turned.label}.`, { topic: 'undo' })
  bringIntoSight(turned.patches)
}
