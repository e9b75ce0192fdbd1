import { LIMITS } from '../../model/limits'
import { Monster } from '../../model/monster'

/** A new creature, or a sentence on why there is none. */
export type Made = { monster: Monster } | { obstacle: string }

/** What was worked out, as a monster of the DM's own. */
export function madeMonster(changed: Monster): Made {
  const made = Monster.safeParse({
    ...changed,
    name: changed.name.slice(0, LIMITS.name),
    source: 'own',
    sourceText: '',
  })
  return made.success
    ? { monster: made.data }
    : { obstacle: `Its ${String(made.error.issues[0]?.path[0])} would pass what a stat block can hold.` }
}
