import type { BattleMap, Door } from '../model/map'
import type { Point } from './footprint'
import { Walls } from './walls'

/** The eight neighbours, clockwise from the east: the odd ones are diagonal. */
// prettier-ignore
export const DIRECTIONS: readonly Point[] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]]
const EAST = 0
const SOUTH = 2

type Plan = Pick<BattleMap, 'width' | 'height' | 'walls' | 'doors' | 'difficult'>

export function isOpen({ id, open }: Door, swung: readonly number[]): boolean {
  return open !== swung.includes(id)
}

/** A map with its doors as they stand: what can be seen and walked. */
export class Terrain {
  readonly width: number
  readonly height: number
  readonly walls: Walls
  readonly #difficult: Uint8Array
  /** For each square and direction: 0 until it is asked, then 1 if the step is open and 2 if not. */
  readonly #steps: Uint8Array

  constructor({ width, height, walls, doors, difficult }: Plan, swung: readonly number[] = []) {
    this.width = width
    this.height = height
    this.walls = new Walls([...walls, ...doors.filter((door) => !isOpen(door, swung)).map(({ at }) => at)])
    this.#steps = new Uint8Array(width * height * DIRECTIONS.length)
    this.#difficult = new Uint8Array(width * height)
    for (const [x, y] of difficult) if (this.holds(x, y)) this.#difficult[this.indexOf(x, y)] = 1
  }

  indexOf(x: number, y: number): number {
    return y * this.width + x
  }

  squareAt(index: number): [number, number] {
    return [index % this.width, Math.floor(index / this.width)]
  }

  /** Whether a space with its top left here is wholly on the map. */
  holds(x: number, y: number, squares: number = 1): boolean {
    return x >= 0 && y >= 0 && x + squares <= this.width && y + squares <= this.height
  }

  /** The nearest top left square at which a space is on the map. */
  clamp([x, y]: Point, squares: number = 1): [number, number] {
    return [Math.max(0, Math.min(x, this.width - squares)), Math.max(0, Math.min(y, this.height - squares))]
  }

  isDifficult(x: number, y: number, squares: number = 1): boolean {
    for (let row = y; row < y + squares; row++)
      for (let column = x; column < x + squares; column++)
        if (this.#difficult[this.indexOf(column, row)]) return true
    return false
  }

  /** Whether a space is on the map, with no wall running through it. */
  fits(x: number, y: number, squares: number): boolean {
    if (!this.holds(x, y, squares)) return false
    for (let along = 0; along < squares; along++) {
      for (let across = 0; across < squares - 1; across++) {
        if (!this.#isOpen(x + across, y + along, EAST) || !this.#isOpen(x + along, y + across, SOUTH))
          return false
      }
    }
    return true
  }

  /** A larger space steps if each of its squares can, and it fits where it arrives. */
  canStep(x: number, y: number, direction: number, squares: number = 1): boolean {
    const step = DIRECTIONS[direction]!
    if (!this.fits(x + step[0], y + step[1], squares)) return false
    for (let row = y; row < y + squares; row++)
      for (let column = x; column < x + squares; column++)
        if (!this.#isOpen(column, row, direction)) return false
    return true
  }

  #isOpen(x: number, y: number, direction: number): boolean {
    const index = this.indexOf(x, y) * DIRECTIONS.length + direction
    return (this.#steps[index] ||= this.#findsOpen(x + 0.5, y + 0.5, direction) ? 1 : 2) === 1
  }

  #findsOpen(x: number, y: number, direction: number): boolean {
    const [east, south] = DIRECTIONS[direction]!
    const { walls } = this
    const [toX, toY] = [x + east, y + south]
    if (walls.blockLine(x, y, toX, toY)) return false
    const goesRound = (byX: number, byY: number): boolean =>
      !walls.blockLine(x, y, byX, byY) && !walls.blockLine(byX, byY, toX, toY)
    return direction % 2 === 0 || (goesRound(toX, y) && goesRound(x, toY))
  }
}

const made = new WeakMap<Plan, Map<string, Terrain>>()
/** Enough for a few encounters on one map, and for a door that is opened and undone. */
const MOST_KEPT = 4

/** Filing a large map's walls takes longer than a key may, so a map that has not changed keeps its terrain. */
export function terrainOf(plan: Plan, swung: readonly number[]): Terrain {
  const kept = made.get(plan) ?? new Map<string, Terrain>()
  const key = swung.join()
  const terrain = kept.get(key) ?? new Terrain(plan, [...swung])
  made.set(plan, kept.set(key, terrain))
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!)
  return terrain
}
