import { conditionOf } from '../combat/conditions'
import { isStanding } from '../combat/mobility'
import type { Board } from '../combat/space'
import { withDoorsSwung } from '../grid/doors'
import { boxOf } from '../grid/drawing'
import { squaresUnder, type Point } from '../grid/footprint'
import { lookFrom, stripsOf, unpackSeen, type Seen } from '../grid/seen'
import type { BattleMap, Segment } from '../model/map'
import type { Row } from './rows'
import { namedOf, shortNamesOf } from './short-names'
import { placeInWords, type Token } from './tokens'

/** What the party knows of the map. */
export interface PlayerMap {
  /** Without its name, and without what touches no seen square. */
  map: Omit<BattleMap, 'name'>
  /** The squares that the party has seen, as boxes. */
  seen: Segment[]
  tokens: Token[]
}

/** A room is remembered, but a creature shows only while a character has it in sight. */
export function playerMapOf(
  board: Board,
  rows: readonly Row[],
  conditionsOf: (row: Row) => string[],
): PlayerMap {
  const { terrain, placement, footprintOf } = board
  const { width, height, picture, walls, doors, difficult } = withDoorsSwung(board.map, placement.swung)
  const watchers = rows.filter((row) => row.character && isStanding(row))
  const inSight: Seen = new Uint8Array(width * height)
  lookFrom(
    terrain,
    inSight,
    watchers.map(({ combatant }) => footprintOf(combatant)),
  )
  const seen = unpackSeen(placement.seen, inSight.length).map((before, index) => before | inSight[index]!)
  const among =
    (squares: Seen) =>
    ([x, y]: Point): boolean =>
      terrain.holds(x, y) && squares[terrain.indexOf(x, y)] === 1

  function isNearSeen(wall: Segment): boolean {
    const [left, top, right, bottom] = boxOf(wall)
    for (let y = Math.max(0, Math.ceil(top) - 1); y <= Math.min(bottom, height - 1); y++)
      for (let x = Math.max(0, Math.ceil(left) - 1); x <= Math.min(right, width - 1); x++)
        if (seen[terrain.indexOf(x, y)]) return true
    return false
  }

  function shows({ combatant, character, vitals }: Row): boolean {
    if (combatant.hidden) return false
    if (character) return true
    if (combatant.totalConcealment || conditionOf(vitals, 'invisible')) return false
    return squaresUnder(footprintOf(combatant)).some(among(inSight))
  }

  const known = rows.filter(({ combatant }) => !combatant.hidden)
  const short = shortNamesOf(known.map((row) => namedOf(row, row.combatant.alias)))
  const tokens = known.flatMap((row, index): Token[] => {
    if (!shows(row)) return []
    const { id, label, combatant, character, active, out, health } = row
    const footprint = footprintOf(combatant)
    const conditions = conditionsOf(row)
    const name = [combatant.alias || label, placeInWords(footprint), health, ...conditions].join(', ')
    const inParty = character !== null
    return [
      {
        id,
        short: short[index]!,
        name,
        footprint,
        inParty,
        active,
        out,
        hidden: false,
        health: null,
        outcome: null,
        conditions: conditions.length,
      },
    ]
  })

  return {
    map: {
      width,
      height,
      picture,
      walls: walls.filter(isNearSeen),
      doors: doors.filter(({ at }) => isNearSeen(at)),
      difficult: difficult.filter(among(seen)),
    },
    seen: stripsOf(seen, width),
    tokens,
  }
}
