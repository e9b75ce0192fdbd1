import { boxAround, feetApart, isWithinReach, type Footprint } from '../grid/footprint'
import { areOpposite, coverOn, hasLineOfEffect, type GridCover } from '../grid/sight'
import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import type { Size } from '../model/monster'
import { whyIdle } from './attacks/parties'
import { isOfParty } from './sides'
import { conditionOf } from './conditions'
import { creatureReader, type Being, type Creature } from './creatures'
import { isStanding } from './mobility'
import { combatantsOf } from './order'
import { boardOf, type Board } from './space'

/** A creature with its place on a map. */
export interface Piece {
  creature: Creature
  footprint: Footprint
  withParty: boolean
  standing: boolean
}

/** Everyone, or those whose space passes a test: the others are then not read at all. */
export function piecesOf(
  campaign: Campaign,
  encounter: Encounter,
  board: Board,
  matters: (footprint: Footprint) => boolean = () => true,
): Piece[] {
  const read = creatureReader(campaign, encounter)
  return combatantsOf(encounter).flatMap((combatant) => {
    const footprint = board.footprintOf(combatant)
    if (!matters(footprint)) return []
    const creature = read(combatant)
    return [{ creature, footprint, withParty: isOfParty(campaign, creature), standing: isStanding(creature) }]
  })
}

export interface Standoff {
  campaign: Campaign
  encounter: Encounter
  attacker: Creature
  target: Creature
  range: 'melee' | 'ranged'
  /** The attack's name, for a stat block that gives one weapon a longer reach. */
  weapon?: string
}

/** What the map says of one attack. */
export interface Vantage {
  feet: number
  reach: number
  inReach: boolean
  cover: GridCover
  flanking: boolean
}

/** No ally flanks from farther off. */
const LONGEST_REACH = 60

// prettier-ignore
const REACH_BY_SIZE: Record<Size, number> = {
  Fine: 0, Diminutive: 0, Tiny: 0, Small: 5, Medium: 5, Large: 10, Huge: 15, Gargantuan: 20, Colossal: 30,
}

/** From a line such as "10 ft./10 ft. (20 ft. with tail)", or else from its size. */
export function reachOf({ monster, character }: Being, weapon: string = ''): number {
  const line = monster?.spaceReach.toLowerCase() ?? ''
  const special = [...line.matchAll(/(\d+) ?ft\.? with ([^,;)]+)/g)].find(([, , names]) =>
    names!.split(' or ').some((name) => weapon.toLowerCase().includes(name.trim().split(' ').at(-1)!)),
  )
  const feet = special?.[1] ?? /ft[^/]*\/ ?(\d+)/.exec(line)?.[1]
  return feet === undefined ? REACH_BY_SIZE[(monster ?? character)?.size ?? 'Medium'] : Number(feet)
}

/** Null without a map. */
export function vantageOf({
  campaign,
  encounter,
  attacker,
  target,
  range,
  weapon,
}: Standoff): Vantage | null {
  const board = boardOf(campaign, encounter)
  if (!board) return null
  const { walls } = board.terrain
  const [from, to] = [board.footprintOf(attacker.combatant), board.footprintOf(target.combatant)]
  const reach = reachOf(attacker, weapon)
  const others = (matters: (footprint: Footprint) => boolean): Piece[] =>
    piecesOf(campaign, encounter, board, matters).filter(
      ({ creature: { id }, standing }) => standing && id !== attacker.id && id !== target.id,
    )

  const [left, top, right, bottom] = boxAround([from, to], 0)
  const isBetween = ({ at: [x, y], squares }: Footprint): boolean =>
    x < right && x + squares > left && y < bottom && y + squares > top
  const bodies = range === 'ranged' ? others(isBetween).map(({ footprint }) => footprint) : []
  const byWalls = coverOn(walls, from, to, bodies)

  const threatens = (footprint: Footprint, feet: number): boolean =>
    feet > 0 && isWithinReach(footprint, to, feet) && hasLineOfEffect(walls, footprint, to)
  const isOpposite = (footprint: Footprint): boolean =>
    feetApart(footprint, to) <= LONGEST_REACH && areOpposite(from, footprint, to)
  const helps = ({ creature, footprint, withParty }: Piece): boolean =>
    withParty === isOfParty(campaign, attacker) &&
    !whyIdle(creature) &&
    !conditionOf(creature.vitals, 'grappling') &&
    threatens(footprint, reachOf(creature))

  return {
    feet: feetApart(from, to),
    reach,
    inReach: isWithinReach(from, to, reach),
    cover: byWalls === 'total' && board.placement.spots[target.id]?.inPlainSight ? 'cover' : byWalls,
    flanking: range === 'melee' && threatens(from, reach) && others(isOpposite).some(helps),
  }
}
