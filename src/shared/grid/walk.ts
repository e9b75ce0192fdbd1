import type { Square } from '../model/map'
import { areLevel, SQUARE_FEET, squaresUnder, type Footprint, type Point } from './footprint'
import { DIRECTIONS, type Terrain } from './terrain'

// Costs are counted in half squares and rounded down at the end, which makes diagonals 5, 10, 5, 10.
export const STRAIGHT = 2
export const DIAGONAL = 3

export function feetOfCost(cost: number): number {
  return SQUARE_FEET * Math.floor(cost / STRAIGHT)
}

export interface Walker extends Footprint {
  /** It flies or is incorporeal, so difficult ground costs it nothing. */
  unhindered?: boolean
  /** Standing foes, who block its way. */
  foes?: readonly Footprint[]
}

export interface Route {
  /** Each square that it enters, in order. Empty if it stays. */
  path: Square[]
  feet: number
}

/** The top left squares at which a space of this size and height would overlap one of the others. */
export function squaresTaken(terrain: Terrain, body: Footprint, others: readonly Footprint[]): Set<number> {
  const taken = new Set<number>()
  const more = body.squares - 1
  for (const other of others) {
    if (!areLevel(body, other)) continue
    const around = { at: [other.at[0] - more, other.at[1] - more] as const, squares: other.squares + more }
    for (const [x, y] of squaresUnder(around)) if (terrain.holds(x, y)) taken.add(terrain.indexOf(x, y))
  }
  return taken
}

/** The cheapest ways from where one stands. It searches only as far as it is asked, and keeps what it found. */
export class Walk {
  readonly #blocked: Set<number>
  /** One more than the cost of each square, so that 0 is "not reached". */
  readonly #costs: Int32Array
  readonly #cameFrom: Int32Array
  /** The squares that wait to be gone on from, by their cost. */
  readonly #waiting: (number[] | undefined)[] = []
  readonly #settled: number[] = []
  #cost = 0

  constructor(
    private readonly terrain: Terrain,
    private readonly walker: Walker,
    /** Forbids a step for a reason of the caller's. */
    private readonly shuns?: (from: Point, to: Point) => boolean,
  ) {
    this.#blocked = squaresTaken(terrain, walker, walker.foes ?? [])
    this.#costs = new Int32Array(terrain.width * terrain.height)
    this.#cameFrom = new Int32Array(terrain.width * terrain.height)
    if (terrain.holds(...walker.at)) this.#offer(terrain.indexOf(...walker.at), 0, -1)
  }

  /** Null if there is no way there, or none within so many feet. */
  to([x, y]: Point, feet: number = Infinity): Route | null {
    if (!this.terrain.holds(x, y)) return null
    const end = this.terrain.indexOf(x, y)
    if (this.#blocked.has(end) && !this.#costs[end]) return null
    const isFinal = (): boolean => this.#costs[end]! > 0 && this.#costs[end]! <= this.#cost
    while (!isFinal() && this.#goesOn(feet)) this.#advance()
    if (!this.#costs[end] || this.#feetTo(end) > feet) return null
    const path: Square[] = []
    for (let at = end; this.#cameFrom[at]! >= 0; at = this.#cameFrom[at]!)
      path.push(this.terrain.squareAt(at))
    return { path: path.reverse(), feet: this.#feetTo(end) }
  }

  /** Every square that it can reach, the cheapest first. Its own is the first of all. */
  within(feet: number): { at: Square; feet: number }[] {
    while (this.#goesOn(feet)) this.#advance()
    return this.#settled
      .map((index) => ({ at: this.terrain.squareAt(index), feet: this.#feetTo(index) }))
      .filter((each) => each.feet <= feet)
  }

  #goesOn(feet: number): boolean {
    return feetOfCost(this.#cost) <= feet && this.#cost < this.#waiting.length
  }

  #feetTo(index: number): number {
    return feetOfCost(this.#costs[index]! - 1)
  }

  #offer(index: number, cost: number, from: number): void {
    if (this.#costs[index] && this.#costs[index] <= cost + 1) return
    this.#costs[index] = cost + 1
    this.#cameFrom[index] = from
    ;(this.#waiting[cost] ??= []).push(index)
  }

  #advance(): void {
    const { terrain } = this
    const { squares, unhindered } = this.walker
    const cost = this.#cost++
    for (const index of this.#waiting[cost] ?? []) {
      if (this.#costs[index] !== cost + 1) continue
      this.#settled.push(index)
      const [x, y] = terrain.squareAt(index)
      for (let direction = 0; direction < DIRECTIONS.length; direction++) {
        const toX = x + DIRECTIONS[direction]![0]
        const toY = y + DIRECTIONS[direction]![1]
        const next = terrain.indexOf(toX, toY)
        if (!terrain.canStep(x, y, direction, squares) || this.#blocked.has(next)) continue
        if (this.shuns?.([x, y], [toX, toY])) continue
        const step = direction % 2 ? DIAGONAL : STRAIGHT
        this.#offer(
          next,
          cost + (!unhindered && terrain.isDifficult(toX, toY, squares) ? 2 * step : step),
          index,
        )
      }
    }
  }
}
