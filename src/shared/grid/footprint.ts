import type { Segment, Square } from '../model/map'

export const SQUARE_FEET = 5

/** Any point of the plane, in squares. */
export type Point = readonly [x: number, y: number]

/** The cube that a creature takes up. */
export interface Footprint {
  /** Its top left square. */
  at: Point
  /** A side. */
  squares: number
  /** Feet above the floor. */
  height: number
}

/** Gaps in squares, as feet: diagonals cost 5, 10, 5, 10, and the smallest of the three is left out. */
export function feetAcross(east: number, south: number, up: number = 0): number {
  const largest = Math.max(east, south, up)
  const next = east + south + up - largest - Math.min(east, south, up)
  return SQUARE_FEET * (largest + Math.floor(next / 2))
}

function gap(one: number, oneSide: number, other: number, otherSide: number): number {
  return Math.max(0, other - (one + oneSide - 1), one - (other + otherSide - 1))
}

const gapOn = (axis: 0 | 1, one: Footprint, other: Footprint): number =>
  gap(one.at[axis], one.squares, other.at[axis], other.squares)

const gapUp = (one: Footprint, other: Footprint): number =>
  gap(one.height / SQUARE_FEET, one.squares, other.height / SQUARE_FEET, other.squares)

/** Between their nearest squares. Walls do not lengthen it. */
export function feetApart(one: Footprint, other: Footprint): number {
  return feetAcross(gapOn(0, one, other), gapOn(1, one, other), gapUp(one, other))
}

/** A reach of 10 ft takes in the second diagonal, although that is 15 ft away. */
export function isWithinReach(attacker: Footprint, target: Footprint, reach: number): boolean {
  if (feetApart(attacker, target) <= reach) return true
  return (
    reach === 10 &&
    Math.max(gapOn(0, attacker, target), gapOn(1, attacker, target), gapUp(attacker, target)) <= 2
  )
}

/** Neither is wholly above the other. */
export function areLevel(one: Footprint, other: Footprint): boolean {
  return gapUp(one, other) === 0
}

export function squaresUnder({ at: [left, top], squares }: Pick<Footprint, 'at' | 'squares'>): Square[] {
  const under: Square[] = []
  for (let y = top; y < top + squares; y++) for (let x = left; x < left + squares; x++) under.push([x, y])
  return under
}

export function middleOf({ at: [x, y], squares }: Pick<Footprint, 'at' | 'squares'>): Point {
  return [x + squares / 2, y + squares / 2]
}

/** Left, top, right and bottom of all their spaces, with a margin. */
export function boxAround(bodies: readonly Footprint[], margin: number): Segment {
  const least = (axis: 0 | 1): number => Math.min(...bodies.map(({ at }) => at[axis])) - margin
  const most = (axis: 0 | 1): number =>
    Math.max(...bodies.map(({ at, squares }) => at[axis] + squares)) + margin
  return [least(0), least(1), most(0), most(1)]
}

export function isSamePoint(one: Point, other: Point): boolean {
  return one[0] === other[0] && one[1] === other[1]
}

/** A to Z, then AA, as a spreadsheet has them. */
export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : '') + String.fromCharCode(65 + (x % 26))
}

/** "C7". */
export function squareName([x, y]: Point): string {
  return `${columnName(x)}${y + 1}`
}
