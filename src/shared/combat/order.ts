import type { Combatant, Encounter } from '../model/encounter'
import { LIMITS } from '../model/limits'

type Ordered = Pick<Encounter, 'combatants' | 'order'>

/** In initiative order. */
export function combatantsOf({ combatants, order }: Ordered): Combatant[] {
  return order.map((id) => combatants[id]!)
}

export function findCombatant({ combatants }: Ordered, id: string | null | undefined): Combatant | undefined {
  // "constructor" is a valid id.
  return id && Object.hasOwn(combatants, id) ? combatants[id] : undefined
}

export function activeIndex({ order, activeId }: Encounter): number {
  return activeId === null ? -1 : order.indexOf(activeId)
}

/** The two fields of an encounter that hold these combatants, in this order. */
export function inOrder(combatants: readonly Combatant[]): Ordered {
  return {
    combatants: Object.fromEntries(combatants.map((each) => [each.id, each])),
    order: combatants.map(({ id }) => id),
  }
}

/** It has neither had its turn in this round nor let it go by. */
export function isToAct({ actedInRound, delayedInRound, surprised }: Combatant, round: number): boolean {
  return actedInRound !== round && delayedInRound !== round && !(round === 0 && surprised)
}

export function hasRoomFor({ order }: Encounter, more: number): boolean {
  return order.length + more <= LIMITS.creatures
}
