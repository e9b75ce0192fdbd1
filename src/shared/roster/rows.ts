import { combatantsOf, findCombatant } from '../combat/order'
import type { Campaign } from '../model/campaign'
import type { Combatant, Encounter } from '../model/encounter'
import { Outcome } from '../model/rules'
import type { Condition } from '../model/vitals'
import { counted } from '../text/format'
import { effectOf } from '../turning'
import { conditionLabel, kindOf } from '../combat/conditions'
import { creatureReader, type Being, type Creature } from '../combat/creatures'
import { roundsLeftReader } from '../combat/durations'
import { feetFromParty, spaceOf, type Space } from '../combat/space'
import type { Health } from '../combat/health'

export interface ConditionView {
  id: string
  name: string
  /** "Turned", "Negative levels 2". */
  label: string
  help: string
  /** The turner who caused it. */
  source: string | null
  /** Set on the effects of a turning, for their colour and icon. */
  outcome: Outcome | null
  roundsLeft: number | null
  /** "8 rounds left", "for the encounter", "until removed". */
  lasts: string
  /** "Turned by Maerwen, 8 rounds left". */
  text: string
  condition: Condition
}

/** A combatant as the tracker shows it. */
export interface Row extends Creature {
  active: boolean
  /** It has not had its first turn yet, in a fight under way. */
  flatFooted: boolean
  conditions: ConditionView[]
  /** What it must do on its turn, if it is not free to act. */
  duty: string | null
  /** From the turner, or with none, from the party. Null for the turner, and between members of the party. */
  distance: number | null
  /** From the turner, by the DM's word or by the walls. */
  totalCover: boolean
}

const DUTIES_OF_HEALTH: Partial<Record<Health, string>> = {
  dying: 'Rolls d%: on 1 to 10 it is stable, and otherwise it loses 1 hit point.',
  stable: 'Lies unconscious, but loses no more hit points.',
  unconscious: 'Lies unconscious.',
  disabled: 'Has one move or standard action. A strenuous one costs it 1 hit point.',
  staggered: 'Has one move or standard action.',
  mist: 'Drifts to its coffin as mist, and must reach it within 2 hours.',
}
const TOO_HURT_TO_OBEY: readonly Health[] = ['dying', 'stable', 'unconscious', 'mist']

/** The first that a creature has decides its turn. */
// prettier-ignore
const BINDING = [
  'petrified', 'unconscious', 'paralyzed', 'helpless', 'stunned', 'dazed', 'cowering', 'rebuked', 'turned',
  'panicked', 'commanded', 'fascinated', 'confused', 'pinned', 'nauseated', 'frightened', 'staggered',
  'weakened', 'exposed',
]

/** Rows that have not changed are the same objects as before, so a long list redraws only what did. */
const lastRows = new WeakMap<Combatant, Row>()

export function rowsOf(campaign: Campaign, encounter: Encounter, turnerId: string | null = null): Row[] {
  const read = creatureReader(campaign, encounter)
  const viewsOf = conditionReader(campaign)
  const turner = findCombatant(encounter, turnerId)
  const space = spaceOf(campaign, encounter)
  const fromParty = feetFromParty(space, encounter)
  return combatantsOf(encounter).map((combatant) => {
    const creature = read(combatant)
    const row = Object.assign(creature, {
      active: combatant.id === encounter.activeId,
      flatFooted: combatant.flatFooted && encounter.status === 'running',
      conditions: viewsOf(creature),
      duty: dutyOf(campaign, creature),
      distance: shownDistance(space, fromParty, turner, combatant),
      totalCover: combatant.totalCover || (turner !== undefined && space.hasTotalCover(turner, combatant)),
    })
    const last = lastRows.get(combatant)
    if (last && looksTheSame(last, row)) return last
    lastRows.set(combatant, row)
    return row
  })
}

export function conditionReader(campaign: Campaign): (being: Being) => ConditionView[] {
  const roundsLeftOf = roundsLeftReader(campaign)
  return ({ vitals }) =>
    vitals.conditions.map((condition) => {
      const { id, name, turning, duration } = condition
      const label = conditionLabel(condition)
      const roundsLeft = roundsLeftOf(duration)
      const endless = duration.kind === 'encounter' ? 'for the encounter' : 'until removed'
      const lasts = roundsLeft === null ? endless : `${counted(roundsLeft, 'round')} left`
      const source = turning?.turnerName ?? null
      const text = `${label}${source ? ` by ${source}` : ''}${duration.kind === 'lasting' ? '' : `, ${lasts}`}`
      return {
        id,
        name,
        label,
        help: kindOf(condition).help,
        source,
        outcome: outcomeOf(condition),
        roundsLeft,
        lasts,
        text,
        condition,
      }
    })
}

/** "Round 3", "Surprise round". */
export function roundLabel(round: number): string {
  return round === 0 ? 'Surprise round' : `Round ${round}`
}

function outcomeOf({ name, turning }: Condition): Outcome | null {
  return turning || name === 'turned' ? (Outcome.options.find((outcome) => outcome === name) ?? null) : null
}

function dutyOf({ rules }: Campaign, { vitals, health, out }: Being): string | null {
  if (out) return null
  const bound = vitals.conditions
    .filter(({ name }) => BINDING.includes(name))
    .sort((a, b) => BINDING.indexOf(a.name) - BINDING.indexOf(b.name))[0]
  if (!bound || TOO_HURT_TO_OBEY.includes(health)) return DUTIES_OF_HEALTH[health] ?? null
  const outcome = outcomeOf(bound)
  const effect = outcome && effectOf(rules, outcome, bound.turning?.turnerName)
  return effect?.duty ?? `${conditionLabel(bound)}. ${kindOf(bound).help}`
}

function shownDistance(
  space: Space,
  fromParty: (combatant: Combatant) => number,
  turner: Combatant | undefined,
  combatant: Combatant,
): number | null {
  if (turner === combatant || (combatant.kind === 'character' && turner?.kind !== 'monster')) return null
  return turner ? space.feetBetween(turner, combatant) : fromParty(combatant)
}

function looksTheSame(last: Row, row: Row): boolean {
  const sources = ['monster', 'character', 'active', 'flatFooted', 'duty', 'distance', 'totalCover'] as const
  return (
    sources.every((key) => last[key] === row[key]) &&
    last.conditions.every(({ roundsLeft }, index) => roundsLeft === row.conditions[index]?.roundsLeft)
  )
}
