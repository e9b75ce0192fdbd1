import { current, isDraft } from 'immer'
import { feetApart, type Footprint } from '../grid/footprint'
import { hasLineOfEffect } from '../grid/sight'
import { terrainOf, type Terrain } from '../grid/terrain'
import type { Campaign } from '../model/campaign'
import type { Combatant, Encounter } from '../model/encounter'
import type { BattleMap, Placement } from '../model/map'
import type { Size } from '../model/monster'
import { distanceBetween } from './distances'
import { combatantsOf } from './order'

/** How far apart an encounter's creatures are, and who is shut off from whom, whether typed or on a map. */
export interface Space {
  feetBetween(one: Combatant, other: Combatant): number
  /** There is no line of effect. The DM's ruling on the target overrules the walls. */
  hasTotalCover(from: Combatant, target: Combatant): boolean
  /** Null while the distances are typed. */
  board: Board | null
}

/** An encounter on its map. */
export interface Board {
  map: BattleMap
  placement: Placement
  readonly terrain: Terrain
  footprintOf(combatant: Combatant): Footprint
}

const SQUARES: Partial<Record<Size, number>> = { Large: 2, Huge: 3, Gargantuan: 4, Colossal: 6 }

const TYPED: Space = {
  feetBetween: distanceBetween,
  hasTotalCover: (from, target) => from.id !== target.id && target.totalCover,
  board: null,
}

export function spaceOf(campaign: Campaign, encounter: Encounter): Space {
  const board = boardOf(campaign, encounter)
  if (!board) return TYPED
  const { footprintOf, placement } = board
  return {
    board,
    feetBetween: (one, other) => feetApart(footprintOf(one), footprintOf(other)),
    hasTotalCover(from, target) {
      if (from.id === target.id) return false
      if (target.totalCover) return true
      if (placement.spots[target.id]?.inPlainSight) return false
      return !hasLineOfEffect(board.terrain.walls, footprintOf(from), footprintOf(target))
    },
  }
}

/** As typed, or on a map from the nearest character. */
export function feetFromParty(space: Space, encounter: Encounter): (combatant: Combatant) => number {
  const party = space.board ? combatantsOf(encounter).filter(({ kind }) => kind === 'character') : []
  return (combatant) => {
    const others = party.filter(({ id }) => id !== combatant.id)
    return others.length
      ? Math.min(...others.map((each) => space.feetBetween(each, combatant)))
      : combatant.distance
  }
}

/** Null with no map, which is also so of a finished encounter whose map has since been deleted. */
export function boardOf(campaign: Campaign, { placement, monsters }: Encounter): Board | null {
  const found = placement && findMap(campaign, placement.mapId)
  if (!found) return null
  // The terrain is kept by the map's identity, and a draft is a new object at each command.
  const map = isDraft(found) ? current(found) : found
  const sizes = new Map([
    ...monsters.map(({ id, size }) => [`monster ${id}`, size] as const),
    ...campaign.party.map(({ id, size }) => [id, size] as const),
  ])
  return {
    map,
    placement,
    get terrain() {
      return terrainOf(map, placement.swung)
    },
    footprintOf(combatant) {
      const { at, height } = placement.spots[combatant.id] ?? { at: [0, 0], height: 0 }
      const size = sizes.get(combatant.kind === 'monster' ? `monster ${combatant.monsterId}` : combatant.id)
      return { at: [at[0]!, at[1]!], height, squares: (size && SQUARES[size]) || 1 }
    },
  }
}

export function findMap({ maps }: Campaign, id: string): BattleMap | undefined {
  return Object.hasOwn(maps, id) ? maps[id] : undefined
}
