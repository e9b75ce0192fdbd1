import { trespassOf } from '@shared/turners/approach'
import { fight } from '../../state/fight.svelte'
import { notify } from '../../state/notices.svelte'

/** Moves these to so many feet from whoever the list measures from, with a word if one was driven off. */
export async function setDistance(ids: string[], feet: number): Promise<boolean> {
  const moving = fight.rows.filter(({ id }) => ids.includes(id))
  const moved = await fight.send({ type: 'setDistance', ids, turnerId: fight.originId, feet })
  const trespasses = moving.flatMap((row) => trespassOf(row, row.distance ?? 0, feet) ?? [])
  if (moved && trespasses.length > 0) notify(trespasses.join(' '), { topic: 'trespass' })
  return moved
}
