import { feetApart, isWithinReach, type Footprint } from '../grid/footprint'
import { areOpposite, coverOn, hasLineOfEffect, type GridCover } from '../grid/sight'
import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import type { Size } from '../model/monster'
import { ruleOf } from './conditions'
import { creaturesOf, type Being, type Creature } from './creatures'
import { isStanding, isWithParty } from './mobility'
import { boardOf, type Board } from './space'

/** A creature with its place on a map. */
export interface Piece {
  creature: Creature
  footprint: Footprint
  withParty: boolean
  standing: boolean
}

export function piecesOf(campaign: Campaign, encounter: Encounter, board: Board): Piece[] {
  const party = new Set(campaign.party.map(({ id }) => id))
  return creaturesOf(campaign, encounter).map((creature) => ({
    creature,
    footprint: board.footprintOf(creature.combatant),
    withParty: isWithParty(creature, party),
    standing: isStanding(creature),
  }))
}

/** What the map says of one attack. The DM may overrule each part. */
export interface Vantage {
  feet: number
  inReach: boolean
  cover: GridCover
  /** The ally with whom it flanks. */
  flankingWith: string | null
}

export interface Tactics {
  /** `weapon` is the attack's name, for a stat block that gives one weapon a longer reach. */
  on(targetId: string, range: 'melee' | 'ranged', weapon?: string): Vantage
}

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

function canThreaten({ creature: { vitals }, standing }: Piece): boolean {
  return (
    standing &&
    !vitals.conditions.some(
      (each) =>
        ruleOf(each).turn === 'lost' || ['grappling', 'turned', 'panicked', 'nauseated'].includes(each.kind),
    )
  )
}

/** Null without a map. */
export function tacticsOf(campaign: Campaign, encounter: Encounter, attackerId: string): Tactics | null {
  const board = boardOf(campaign, encounter)
  if (!board) return null
  const pieces = piecesOf(campaign, encounter, board)
  const pieceOf = (id: string): Piece => pieces.find(({ creature }) => creature.id === id)!
  const attacker = pieceOf(attackerId)
  const { walls } = board.terrain

  function coverOf(target: Piece, range: 'melee' | 'ranged'): GridCover {
    const { id, combatant } = target.creature
    if (combatant.totalCover) return 'total'
    const between =
      range === 'melee' ? [] : pieces.filter((each) => each.standing && each !== attacker && each !== target)
    const bodies = between.map(({ footprint }) => footprint)
    const cover = coverOn(walls, attacker.footprint, target.footprint, bodies)
    return cover === 'total' && board!.placement.spots[id]?.inPlainSight ? 'cover' : cover
  }

  function threatens(piece: Piece, { footprint }: Piece, weapon?: string): boolean {
    const reach = reachOf(piece.creature, weapon)
    return (
      reach > 0 &&
      isWithinReach(piece.footprint, footprint, reach) &&
      hasLineOfEffect(walls, piece.footprint, footprint)
    )
  }

  function flankerOf(target: Piece, weapon?: string): Piece | undefined {
    if (!threatens(attacker, target, weapon)) return undefined
    return pieces.find(
      (ally) =>
        ally !== attacker &&
        ally !== target &&
        ally.withParty === attacker.withParty &&
        canThreaten(ally) &&
        threatens(ally, target) &&
        areOpposite(attacker.footprint, ally.footprint, target.footprint),
    )
  }

  return {
    on(targetId, range, weapon) {
      const target = pieceOf(targetId)
      const cover = coverOf(target, range)
      const reach = reachOf(attacker.creature, weapon)
      return {
        feet: feetApart(attacker.footprint, target.footprint),
        inReach: cover !== 'total' && isWithinReach(attacker.footprint, target.footprint, reach),
        cover,
        flankingWith: (range === 'melee' && flankerOf(target, weapon)?.creature.label) || null,
      }
    },
  }
}
