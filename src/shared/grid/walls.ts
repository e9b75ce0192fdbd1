import type { Segment } from '../model/map'
import type { Point } from './footprint'

/** Far below any wall's precision, and above the rounding of a decimal such as 0.1. */
const HAIR = 1e-9
/** The index has at most this many cells a side, however far its walls spread. */
const MOST_CELLS = 256

function side(ax: number, ay: number, bx: number, by: number, x: number, y: number): number {
  const cross = (bx - ax) * (y - ay) - (by - ay) * (x - ax)
  return cross > HAIR ? 1 : cross < -HAIR ? -1 : 0
}

/** Whether the line from a to b shares any point with a wall, an end included. */
export function touches(wall: Segment, ax: number, ay: number, bx: number, by: number): boolean {
  const cx = wall[0]
  const cy = wall[1]
  const dx = wall[2]
  const dy = wall[3]
  if (side(ax, ay, bx, by, cx, cy) * side(ax, ay, bx, by, dx, dy) > 0) return false
  if (side(cx, cy, dx, dy, ax, ay) * side(cx, cy, dx, dy, bx, by) > 0) return false
  // What is left either crosses, or lies on one line, perhaps apart.
  return (
    Math.min(ax, bx) <= Math.max(cx, dx) + HAIR &&
    Math.min(cx, dx) <= Math.max(ax, bx) + HAIR &&
    Math.min(ay, by) <= Math.max(cy, dy) + HAIR &&
    Math.min(cy, dy) <= Math.max(ay, by) + HAIR
  )
}

/** Walls filed by the cells that they cross, so that a line is tested against only those along it. */
export class Walls {
  readonly #left: number
  readonly #top: number
  readonly #cell: number
  readonly #columns: number
  readonly #rows: number
  readonly #cells: (Segment[] | undefined)[]
  /** Lines are asked about in fans, so the wall that stopped the last one usually stops the next. */
  #lastHit: Segment | undefined

  constructor(readonly segments: readonly Segment[]) {
    let [left, top, right, bottom] = segments[0] ?? [0, 0, 0, 0]
    for (const [x1, y1, x2, y2] of segments) {
      left = Math.min(left, x1, x2)
      top = Math.min(top, y1, y2)
      right = Math.max(right, x1, x2)
      bottom = Math.max(bottom, y1, y2)
    }
    // The cells are set off from the grid, so that a wall along one of its lines lies in one row of them.
    this.#left = left - 0.3
    this.#top = top - 0.3
    this.#cell = Math.max(1, Math.ceil(Math.max(right - left, bottom - top) / MOST_CELLS))
    this.#columns = Math.floor((right - this.#left) / this.#cell) + 1
    this.#rows = Math.floor((bottom - this.#top) / this.#cell) + 1
    this.#cells = Array(this.#columns * this.#rows).fill(undefined)
    for (const wall of segments) {
      // A copy, because a frozen array is many times slower to read.
      const copy: Segment = [wall[0], wall[1], wall[2], wall[3]]
      this.#someCell(...copy, (cell) => ((this.#cells[cell] ??= []).push(copy), false))
    }
  }

  block(from: Point, to: Point): boolean {
    return this.blockLine(from[0], from[1], to[0], to[1])
  }

  blockLine(ax: number, ay: number, bx: number, by: number): boolean {
    if (this.segments.length === 0) return false
    if (this.#lastHit && touches(this.#lastHit, ax, ay, bx, by)) return true
    return this.#someCell(ax, ay, bx, by, (cell) => {
      const walls = this.#cells[cell]
      if (!walls) return false
      for (const wall of walls) {
        if (!touches(wall, ax, ay, bx, by)) continue
        this.#lastHit = wall
        return true
      }
      return false
    })
  }

  /** Visits each cell that a line crosses or grazes, a column at a time from its start, until one passes. */
  #someCell(ax: number, ay: number, bx: number, by: number, test: (cell: number) => boolean): boolean {
    const x1 = (ax - this.#left) / this.#cell
    const y1 = (ay - this.#top) / this.#cell
    const x2 = (bx - this.#left) / this.#cell
    const y2 = (by - this.#top) / this.#cell
    const graze = 1e-6
    const west = Math.min(x1, x2)
    const east = Math.max(x1, x2)
    const first = Math.max(0, Math.floor(west - graze))
    const last = Math.min(this.#columns - 1, Math.floor(east + graze))
    const upright = east - west < graze
    const slope = upright ? 0 : (y2 - y1) / (x2 - x1)
    for (let count = 0; count <= last - first; count++) {
      const column = x1 <= x2 ? first + count : last - count
      const enters = upright ? y1 : y1 + slope * (Math.max(west, column - graze) - x1)
      const leaves = upright ? y2 : y1 + slope * (Math.min(east, column + 1 + graze) - x1)
      const top = Math.max(0, Math.floor(Math.min(enters, leaves) - graze))
      const bottom = Math.min(this.#rows - 1, Math.floor(Math.max(enters, leaves) + graze))
      for (let row = top; row <= bottom; row++) if (test(row * this.#columns + column)) return true
    }
    return false
  }
}
