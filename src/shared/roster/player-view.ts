import { conditionName, conditionsInForce, ruleOf } from '../combat/conditions'
import type { Campaign } from '../model/campaign'
import { beingOfCharacter } from '../combat/creatures'
import { boardOf } from '../combat/space'
import { playerMapOf, type PlayerMap } from './player-map'
import { roundLabel, rowsOf, type Row } from './rows'
import { usesOf } from '../turners/uses'

export interface PlayerRow {
  key: string
  name: string
  active: boolean
  inParty: boolean
  /** Dead or destroyed. */
  out: boolean
  /** A word, never a figure. */
  health: string
  conditions: string[]
}

/** All that the players may see. */
export interface PlayerView {
  /** Null while no fight is under way. */
  fight: { round: string; order: PlayerRow[]; map?: PlayerMap } | null
  uses: { name: string; pool: string; left: number; most: number }[]
}

/** Built field by field, so that nothing reaches the players unless it is named here. */
export function playerView(campaign: Campaign | null, encounterId: string | null): PlayerView {
  if (!campaign) return { fight: null, uses: [] }
  const encounter =
    campaign.encounters.find(({ id, status }) => id === encounterId && status === 'running') ?? null
  const rows = encounter ? rowsOf(campaign, encounter) : []
  const rowOf = new Map(rows.map((row) => [row.id, row]))
  const uses = campaign.party.flatMap((character) => {
    const combatant = rowOf.get(character.id)?.combatant
    if (combatant?.hidden) return []
    const pools = usesOf(campaign, encounter, beingOfCharacter(character))
    return pools.map(({ label, left, most }) => ({
      name: combatant?.alias || character.name,
      pool: pools.length > 1 ? label : '',
      left,
      most,
    }))
  })
  const order = rows.filter(({ combatant }) => !combatant.hidden).map(playerRow)
  const board = encounter?.placement?.shownToPlayers ? boardOf(campaign, encounter) : null
  const map = board && { map: playerMapOf(board, rows, (row) => playerRow(row).conditions) }
  return { fight: encounter && { round: roundLabel(encounter.round), order, ...map }, uses }
}

function playerRow({ id, label, combatant, character, active, out, health, vitals }: Row): PlayerRow {
  const inParty = character !== null
  const seen = conditionsInForce(vitals).filter(
    (condition) => !condition.secret && (inParty || !ruleOf(condition).unseen),
  )
  return {
    key: id,
    name: combatant.alias || label,
    active,
    inParty,
    out,
    health,
    conditions: out ? [] : [...new Set(seen.map((condition) => conditionName(condition)))],
  }
}
