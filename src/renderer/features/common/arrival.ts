import type { CommandOf } from '@shared/campaign/commands'
import { rollHitPoints } from '@shared/campaign/rolls'
import type { Monster } from '@shared/model/monster'

/** How monsters join an encounter. */
export interface Arrival {
  count: number
  distance: number
  /** Rolled hit points, in place of the average. */
  rolled: boolean
}

export function usualArrival(): Arrival {
  return { count: 1, distance: 30, rolled: false }
}

export function arrivalCommand(
  encounterId: string,
  monster: Monster,
  { count, distance, rolled }: Arrival,
): CommandOf<'addMonsters'> {
  const hitPoints = rolled ? rollHitPoints(monster, count, Math.random) : undefined
  return { type: 'addMonsters', encounterId, monster, count, distance, hitPoints }
}

/** "3 × Ghoul at 30 ft". */
export function describeArrival({ name }: Monster, { count, distance }: Arrival): string {
  return `${count > 1 ? `${count} × ` : ''}${name} at ${distance} ft`
}
