import { boardOf } from '../combat/space'
import { withDoorsSwung } from '../grid/doors'
import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import type { BattleMap } from '../model/map'
import { rowsOf } from '../roster/rows'
import { placeInWords, tokensOf, type Token } from '../roster/tokens'

/** The map as the fight began, or is to begin. */
export interface MapPage {
  map: BattleMap
  tokens: Token[]
  /** "Gh1", and "Ghoul 1 at C7, now at F9". */
  key: { short: string; text: string }[]
}

/** Null without a map. */
export function mapPageOf(campaign: Campaign, encounter: Encounter): MapPage | null {
  const board = boardOf(campaign, encounter)
  if (!board) return null
  const placement = { ...board.placement, ...board.placement.start }
  const rows = rowsOf(campaign, encounter)
  const starting = tokensOf(rows, boardOf(campaign, { ...encounter, placement })!)
  const key = rows.map(({ label, combatant }, index) => {
    const { short, footprint } = starting[index]!
    const places = new Set([footprint, board.footprintOf(combatant)].map(placeInWords))
    return { short, text: `${label} ${[...places].join(', now ')}` }
  })
  const fresh = { active: false, out: false, health: null, outcome: null, conditions: 0 }
  return {
    map: withDoorsSwung(board.map, placement.swung),
    tokens: starting.map((token, index) => ({ ...token, ...fresh, name: key[index]!.text })),
    key,
  }
}
