import type { BattleMap, Door } from '../model/map'
import { middleOf, squareName, type Footprint, type Point } from './footprint'
import { isOpen } from './terrain'

function middleOfDoor({ at: [x1, y1, x2, y2] }: Door): Point {
  return [(x1 + x2) / 2, (y1 + y2) / 2]
}

/** "Door at C7": by the square to its east or south. */
export function doorName(door: Door): string {
  const [x, y] = middleOfDoor(door)
  return `Door at ${squareName([Math.max(0, Math.floor(x)), Math.max(0, Math.floor(y))])}`
}

/** With each door as one encounter has left it. */
export function withDoorsSwung(map: BattleMap, swung: readonly number[]): BattleMap {
  return { ...map, doors: map.doors.map((door) => ({ ...door, open: isOpen(door, swung) })) }
}

export function nearestDoor(doors: readonly Door[], body: Footprint): Door | undefined {
  const [x, y] = middleOf(body)
  const away = (door: Door): number => Math.hypot(middleOfDoor(door)[0] - x, middleOfDoor(door)[1] - y)
  return doors.reduce<Door | undefined>(
    (best, door) => (best && away(best) <= away(door) ? best : door),
    undefined,
  )
}
