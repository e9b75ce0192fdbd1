import type { Segment } from '../model/map'
import { squaresUnder, type Footprint, type Point } from './footprint'
import { touches, type Walls } from './walls'

// All of it is judged from above: height changes nothing here.

export const INSET = 1 / 16
const CORNERS: readonly Point[] = [
  [INSET, INSET],
  [1 - INSET, INSET],
  [INSET, 1 - INSET],
  [1 - INSET, 1 - INSET],
]

type Body = Pick<Footprint, 'at' | 'squares'>

/** A square's centre, and each corner that no wall cuts off from it. */
export function pointsOfSquare(walls: Walls, [x, y]: Point): Point[] {
  const centre: Point = [x + 0.5, y + 0.5]
  const corners = CORNERS.map(([east, south]): Point => [x + east, y + south])
  return [centre, ...corners.filter((corner) => !walls.block(centre, corner))]
}

export function pointsOf(walls: Walls, body: Body): Point[] {
  return squaresUnder(body).flatMap((square) => pointsOfSquare(walls, square))
}

export function anyLineIsClear(walls: Walls, from: readonly Point[], to: readonly Point[]): boolean {
  for (const start of from) for (const end of to) if (!walls.block(start, end)) return true
  return false
}

/** Without it, each has total cover from the other. */
export function hasLineOfEffect(walls: Walls, one: Body, other: Body): boolean {
  return anyLineIsClear(walls, pointsOf(walls, one), pointsOf(walls, other))
}

/** A wall through the very centre of a square cuts it off from everything. */
export function isShutOff(walls: Walls, body: Body): boolean {
  return squaresUnder(body).some(([x, y]) => walls.blockLine(x + 0.5, y + 0.5, x + 0.5, y + 0.5))
}

/** North, south, west, east. */
function sidesOf({ at: [left, top], squares }: Body): [Segment, Segment, Segment, Segment] {
  const right = left + squares
  const bottom = top + squares
  return [
    [left, top, right, top],
    [left, bottom, right, bottom],
    [left, top, left, bottom],
    [right, top, right, bottom],
  ]
}

/** "soft" is a creature's cover, which adds to AC alone. */
export type GridCover = 'none' | 'soft' | 'cover' | 'total'

/** `between` are the standing creatures that could give cover, which they do only against a ranged attack. */
export function coverOn(
  walls: Walls,
  attacker: Body,
  target: Body,
  between: readonly Body[] = [],
): GridCover {
  const from = pointsOf(walls, attacker)
  const squares = squaresUnder(target).map((square) => pointsOfSquare(walls, square))
  if (!anyLineIsClear(walls, from, squares.flat())) return 'total'
  const hasClearView = (stops: (start: Point, end: Point) => boolean): boolean =>
    from.some((start) => squares.some((points) => points.every((end) => !stops(start, end))))
  if (!hasClearView((start, end) => walls.block(start, end))) return 'cover'
  const bodies = between.flatMap(sidesOf)
  const stopped = (start: Point, end: Point): boolean =>
    walls.block(start, end) || bodies.some((side) => touches(side, ...start, ...end))
  return hasClearView(stopped) ? 'none' : 'soft'
}

/** A line between the centres of a square of each crosses opposite sides, or opposite corners, of the target. */
export function areOpposite(one: Body, other: Body, target: Body): boolean {
  const sides = sidesOf(target)
  return squaresUnder(one).some(([ax, ay]) =>
    squaresUnder(other).some(([bx, by]) => {
      const [north, south, west, east] = sides.map((side) =>
        touches(side, ax + 0.5, ay + 0.5, bx + 0.5, by + 0.5),
      )
      return (north && south) || (west && east)
    }),
  )
}
