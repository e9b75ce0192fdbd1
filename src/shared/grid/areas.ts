import type { Square } from '../model/map'
import {
  feetAcross,
  feetApart,
  middleOf,
  SQUARE_FEET,
  squaresUnder,
  type Footprint,
  type Point,
} from './footprint'
import { anyLineIsClear, INSET, pointsOf, pointsOfSquare } from './sight'
import { DIRECTIONS, type Terrain } from './terrain'
import { DIAGONAL, feetOfCost, STRAIGHT } from './walk'
import type { Walls } from './walls'

export const AREA_SHAPES = ['burst', 'spread', 'cone', 'line'] as const
export type AreaShape = (typeof AREA_SHAPES)[number]

export interface AreaTemplate {
  shape: AreaShape
  /** A radius, or a length. */
  feet: number
}

export interface AimedTemplate extends AreaTemplate {
  /** Where grid lines cross. */
  origin: Point
  /** What a cone or a line points at. */
  aim: Point
  /** The caster, or else the pointer: an origin on a wall is drawn in to this side of it. */
  side: Point
}

export function squaresOfArea(terrain: Terrain, area: AimedTemplate): Square[] {
  const { walls } = terrain
  const source = drawnIn(walls, area)
  if (area.shape === 'spread') return spread(terrain, area, source)
  const inRadius = withinRadius(terrain, area)
  if (area.shape === 'line') return inRadius.filter(onLine(walls, area, source))
  return (area.shape === 'cone' ? inRadius.filter(inCone(area)) : inRadius).filter((square) =>
    anyLineIsClear(walls, [source], pointsOfSquare(walls, square)),
  )
}

/**
 * A burst or a spread starts where it is pointed. A cone or a line points there, from where the DM began to
 * drag, or else from the nearest corner of the caster's space.
 */
export function aimedFrom(
  { shape, feet }: AreaTemplate,
  at: Point,
  caster: Footprint | null,
  draggedFrom: Point | null = null,
  pointer: Point | null = null,
): AimedTemplate {
  const corner = ([x, y]: Point): Point => [Math.round(x), Math.round(y)]
  const side = (caster && middleOf(caster)) ?? pointer ?? at
  if (shape === 'burst' || shape === 'spread') return { shape, feet, origin: corner(at), aim: at, side }
  if (draggedFrom || !caster)
    return { shape, feet, origin: corner(draggedFrom ?? at), aim: at, side: draggedFrom ?? side }
  const within = (axis: 0 | 1): number =>
    Math.max(caster.at[axis], Math.min(caster.at[axis] + caster.squares, at[axis]))
  return { shape, feet, origin: corner([within(0), within(1)]), aim: at, side }
}

/** The squares on which a creature would be within range of another, and have line of effect to it. */
export function squaresInRange(terrain: Terrain, from: Footprint, feet: number): Square[] {
  const radius = Math.floor(feet / SQUARE_FEET)
  const [left, top] = terrain.clamp([from.at[0] - radius, from.at[1] - radius])
  const [right, bottom] = terrain.clamp([
    from.at[0] + from.squares + radius,
    from.at[1] + from.squares + radius,
  ])
  const points = pointsOf(terrain.walls, from)
  const squares: Square[] = []
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) squares.push([x, y])
  return squares.filter(
    (at) =>
      feetApart(from, { at, squares: 1, height: 0 }) <= feet &&
      anyLineIsClear(terrain.walls, points, pointsOfSquare(terrain.walls, at)),
  )
}

/** A creature is caught if any of its squares is. */
export function catcherOf(squares: readonly Square[]): (body: Footprint) => boolean {
  const caught = new Set(squares.map(String))
  return (body) => squaresUnder(body).some((square) => caught.has(String(square)))
}

function drawnIn(walls: Walls, { origin, side }: AimedTemplate): Point {
  if (!walls.block(origin, origin)) return origin
  const away = ([x, y]: Point): number => Math.hypot(x - side[0], y - side[1])
  const clear = DIRECTIONS.map(([east, south]): Point => [
    origin[0] + east * INSET,
    origin[1] + south * INSET,
  ])
    .filter((point) => !walls.block(point, point))
    .sort((a, b) => away(a) - away(b))
  return clear.find((point) => !walls.block(point, side)) ?? clear[0] ?? origin
}

/** A square is within a radius if its far corner is. */
function withinRadius(terrain: Terrain, { origin: [x, y], feet }: AimedTemplate): Square[] {
  const radius = Math.floor(feet / SQUARE_FEET)
  const toFarSide = (square: number, line: number): number =>
    square < line ? line - square : square - line + 1
  const squares: Square[] = []
  for (let row = Math.max(0, y - radius); row < Math.min(terrain.height, y + radius); row++)
    for (let column = Math.max(0, x - radius); column < Math.min(terrain.width, x + radius); column++)
      if (feetAcross(toFarSide(column, x), toFarSide(row, y)) <= feet) squares.push([column, row])
  return squares
}

/** The squares whose centres are within 45° of the nearest of the eight directions. */
function inCone({ origin, aim }: AimedTemplate): (square: Square) => boolean {
  const eighths = Math.round(Math.atan2(aim[1] - origin[1], aim[0] - origin[0]) / (Math.PI / 4))
  const [east, south] = DIRECTIONS.at(eighths)!
  return ([column, row]) => {
    const [x, y] = [column + 0.5 - origin[0], row + 0.5 - origin[1]]
    return x * east + y * south >= Math.abs(x * south - y * east)
  }
}

function onLine(walls: Walls, { origin, aim }: AimedTemplate, source: Point): (square: Square) => boolean {
  // Along a grid line it would pass through no square, so it leans to the east or the south.
  const lean = 1e-6
  const heading = [aim[0] - origin[0] || lean, aim[1] - origin[1] || lean] as const
  const span = (square: Square, axis: 0 | 1): number[] =>
    [0, 1].map((edge) => (square[axis] + edge - origin[axis]) / heading[axis])
  return (square) => {
    const [across, down] = [span(square, 0), span(square, 1)]
    const enters = Math.max(0, Math.min(...across), Math.min(...down))
    const leaves = Math.min(Math.max(...across), Math.max(...down))
    if (leaves - enters < 1e-9) return false
    const halfway = (enters + leaves) / 2
    return !walls.block(source, [origin[0] + heading[0] * halfway, origin[1] + heading[1] * halfway])
  }
}

function spread(terrain: Terrain, { origin: [x, y], feet }: AimedTemplate, source: Point): Square[] {
  const waiting: (Square[] | undefined)[] = []
  // The far corner of each square that touches the origin is one diagonal away.
  waiting[DIAGONAL] = squaresUnder({ at: [x - 1, y - 1], squares: 2 }).filter(
    ([column, row]) => terrain.holds(column, row) && !terrain.walls.block(source, [column + 0.5, row + 0.5]),
  )
  const reached = new Map<number, Square>()
  for (let cost = DIAGONAL; cost < waiting.length && feetOfCost(cost) <= feet; cost++) {
    for (const [column, row] of waiting[cost] ?? []) {
      if (reached.has(terrain.indexOf(column, row))) continue
      reached.set(terrain.indexOf(column, row), [column, row])
      DIRECTIONS.forEach(([east, south], direction) => {
        if (terrain.canStep(column, row, direction))
          (waiting[cost + (direction % 2 ? DIAGONAL : STRAIGHT)] ??= []).push([column + east, row + south])
      })
    }
  }
  return [...reached.values()]
}
