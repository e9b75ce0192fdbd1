import type { LastAttack } from '../../model/encounter'
import type { Creature } from '../creatures'
import { hasOneAction, hasRoutine } from './parties'
import { routinesOf } from './routines'

export type Manner = Omit<LastAttack, 'targetIds'>

/** How it attacks unless the DM says otherwise: with all that it has time for, and with the routine that it used last. */
export function mannerOf(attacker: Creature, round: number, chosen: Partial<Manner>): Manner {
  const last = attacker.combatant.lastAttack
  const full = chosen.full ?? !hasOneAction(attacker, round)
  if (!hasRoutine(attacker))
    return {
      full,
      routine: 0,
      called: chosen.called ?? { range: last?.called?.range ?? 'melee', damage: '' },
    }
  const routine = chosen.routine ?? last?.routine ?? 0
  return { full, routine: routine < routinesOf(attacker.monster!, full).length ? routine : 0, called: null }
}

/** Whether its routine strikes from afar. */
export function rangeOf(attacker: Creature, { full, routine, called }: Manner): 'melee' | 'ranged' {
  const range = called?.range ?? routinesOf(attacker.monster!, full)[routine]?.[0]?.range
  return range?.startsWith('ranged') ? 'ranged' : 'melee'
}
