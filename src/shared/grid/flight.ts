import { feetApart, type Footprint, type Point } from './footprint'
import type { Terrain } from './terrain'
import { squaresTaken, Walk, type Route, type Walker } from './walk'

/** Whether a step brings the mover nearer to another, and leaves her within `feet` of it. */
export function stepApproaches(
  mover: Footprint,
  from: Point,
  to: Point,
  other: Footprint,
  feet: number,
): boolean {
  const after = feetApart({ ...mover, at: to }, other)
  return after <= feet && after < feetApart({ ...mover, at: from }, other)
}

/** Whether any step of a move does. */
export function pathApproaches(
  mover: Footprint,
  path: readonly Point[],
  other: Footprint,
  feet: number,
): boolean {
  return path.some((to, step) => stepApproaches(mover, path[step - 1] ?? mover.at, to, other, feet))
}

export interface Flight {
  from: Footprint
  /** How far it can go this turn. */
  feet: number
  /** It goes no farther than the nearest square beyond this distance, if it can reach one. */
  beyond?: number
  /** Those on whose squares it cannot stop. */
  standing: readonly Footprint[]
}

/** The way to the farthest square that it can reach. Null if none is farther than its own: it is cornered. */
export function routeOfFlight(
  terrain: Terrain,
  walker: Walker,
  { from, feet, beyond, standing }: Flight,
): Route | null {
  const walk = new Walk(terrain, walker)
  const taken = squaresTaken(terrain, walker, standing)
  let best: Point | undefined
  let farthest = feetApart(walker, from)
  for (const { at } of walk.within(feet)) {
    if (beyond !== undefined && farthest > beyond) return walk.to(best ?? walker.at)
    const distance = feetApart({ ...walker, at }, from)
    if (distance > farthest && !taken.has(terrain.indexOf(...at))) [best, farthest] = [at, distance]
  }
  return best ? walk.to(best) : null
}
