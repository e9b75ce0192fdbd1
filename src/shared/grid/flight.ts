import { feetApart, type Footprint, type Point } from './footprint'
import type { Terrain } from './terrain'
import { squaresTaken, Walk, type Route, type Walker } from './walk'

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
  { from, feet, beyond = Infinity, standing }: Flight,
): Route | null {
  const walk = new Walk(terrain, walker)
  const taken = squaresTaken(terrain, walker, standing)
  let best: Point | undefined
  let farthest = feetApart(walker, from)
  for (const { at } of walk.within(feet)) {
    if (farthest > beyond) break
    const distance = feetApart({ ...walker, at }, from)
    if (distance > farthest && !taken.has(terrain.indexOf(...at))) [best, farthest] = [at, distance]
  }
  return best || farthest > beyond ? walk.to(best ?? walker.at) : null
}
