import { feetApart, type Footprint } from '../../grid/footprint'
import { hasLineOfEffect } from '../../grid/sight'
import { Walls } from '../../grid/walls'
import type { Segment } from '../../model/map'
import { refusalAt, type Path } from './errors'
import type { Scenario } from './format'

type Located = Pick<Scenario['turner'], 'at' | 'squares' | 'height'>

const PLACE_FIELDS = ['at', 'squares', 'height'] as const

/** The creatures, each with its distance and total cover: as they are given, or as the map yields them. */
export function measuredCreatures({ map, turner, creatures }: Scenario, at: Path): Scenario['creatures'] {
  const ofTurner = [...at, 'turner']
  const ofCreature = (index: number): Path => [...at, 'creatures', index]
  if (!map) {
    refusePlace(turner, ofTurner)
    creatures.forEach((creature, index) => {
      refusePlace(creature, ofCreature(index))
      if (creature.distance === undefined)
        throw refusalAt([...ofCreature(index), 'distance'], 'is required, but is missing.')
    })
    return creatures
  }

  const walls = new Walls(map.walls as Segment[])
  const from = footprintAt(turner, ofTurner)
  return creatures.map((creature, index) => {
    if (creature.distance !== undefined)
      throw refusalAt(
        [...ofCreature(index), 'distance'],
        'cannot be given with "map", which yields it from "at".',
      )
    const to = footprintAt(creature, ofCreature(index))
    return {
      ...creature,
      distance: feetApart(from, to),
      totalCover: creature.totalCover ?? !hasLineOfEffect(walls, from, to),
    }
  })
}

function refusePlace(located: Located, path: Path): void {
  const field = PLACE_FIELDS.find((each) => located[each] !== undefined)
  if (field) throw refusalAt([...path, field], 'can be given only in a scenario that has a "map".')
}

function footprintAt({ at, squares = 1, height = 0 }: Located, path: Path): Footprint {
  if (!at) throw refusalAt([...path, 'at'], 'is required with "map", but is missing.')
  return { at: [at[0]!, at[1]!], squares, height }
}
