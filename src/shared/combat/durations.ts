import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import type { Condition, Duration, Span, Vitals } from '../model/vitals'
import { dropConditions } from './conditions'
import { activeIndex, findCombatant } from './order'

/** Above every count that can be rolled or typed. */
const TOP_OF_ROUND = 10_000

/** Those with no count act last, in the order of the list, so each gets a count below any real one. */
export function countAt(encounter: Encounter, index: number): number {
  const combatant = findCombatant(encounter, encounter.order[index])
  return combatant ? (combatant.initiative ?? -TOP_OF_ROUND - index) : TOP_OF_ROUND
}

/** A point in a fight. Counts fall as a round goes on. */
interface Moment {
  round: number
  count: number
}

/** Of those tied before a place, so many are enough to find it again after some have left. */
const LANDMARKS = 5

interface Now extends Moment {
  /** The last few on this count who have had their turn. */
  after: string[]
  /** Whether it is on this count, and its turn is not over. */
  isToCome: (id: string) => boolean
}

export function momentOf(encounter: Encounter): Now {
  const { order, round } = encounter
  const at = activeIndex(encounter)
  const count = countAt(encounter, at)
  const tied = (id: string): boolean => findCombatant(encounter, id)?.initiative === count
  return {
    round,
    count,
    after: order.slice(Math.max(0, at - LANDMARKS), Math.max(0, at)).filter(tied),
    isToCome: (id) => tied(id) && order.indexOf(id) >= at,
  }
}

/** Makes durations that begin now. */
export function durationsFrom(encounter: Encounter | null): (span: Span) => Duration {
  const now = encounter?.status === 'running' ? momentOf(encounter) : null
  return (span) => {
    if (span === 'lasting') return { kind: 'lasting' }
    if (span === 'encounter')
      return encounter ? { kind: span, encounterId: encounter.id } : { kind: 'lasting' }
    if (!encounter || !now) return { kind: 'rounds', rounds: span }
    return {
      kind: 'until',
      encounterId: encounter.id,
      round: now.round + span,
      count: now.count,
      after: [...now.after],
    }
  }
}

/** A round that has begun counts as a whole one. 0 or less once the end has come. */
export function roundsUntil(end: Moment & Pick<Now, 'after'>, now: Now): number {
  const early = now.count > end.count || (now.count === end.count && end.after.some(now.isToCome))
  return end.round - now.round + (early ? 1 : 0)
}

/** Reads the rounds left of any duration, whichever fight is counting it. Null where none are counted. */
export function roundsLeftReader(campaign: Campaign): (duration: Duration) => number | null {
  const moments = new Map(campaign.encounters.map((encounter) => [encounter.id, momentOf(encounter)]))
  return (duration) => {
    if (duration.kind === 'rounds') return duration.rounds
    const now = duration.kind === 'until' && moments.get(duration.encounterId)
    return now ? Math.max(1, roundsUntil(duration, now)) : null
  }
}

/** The fight takes over the counting of rounds that were left. */
export function resumeDurations(encounter: Encounter, all: readonly Vitals[]): void {
  const lasting = durationsFrom(encounter)
  for (const condition of all.flatMap((vitals) => vitals.conditions)) {
    if (condition.duration.kind === 'rounds') condition.duration = lasting(condition.duration.rounds)
  }
}

/** On leaving a fight: what lasted for the encounter ends, and what was counted keeps its rounds left. */
export function suspendDurations(encounter: Encounter, vitals: Vitals): void {
  const now = momentOf(encounter)
  const tied = (duration: Duration): boolean =>
    'encounterId' in duration && duration.encounterId === encounter.id
  if (!vitals.conditions.some(({ duration }) => tied(duration))) return
  vitals.conditions = vitals.conditions.flatMap((condition) => {
    const { duration } = condition
    if (!tied(duration)) return [condition]
    if (duration.kind !== 'until') return []
    return [{ ...condition, duration: { kind: 'rounds', rounds: Math.max(1, roundsUntil(duration, now)) } }]
  })
}

/** Takes rounds off all that is counted in them, in a draft, and returns the conditions that have ended. */
export function runDown(campaign: Campaign, vitals: Vitals, rounds: number): Condition[] {
  if (vitals.conditions.length === 0) return []
  const roundsLeft = roundsLeftReader(campaign)
  const ended = dropConditions(vitals, ({ duration }) => (roundsLeft(duration) ?? Infinity) <= rounds)
  for (const { duration } of vitals.conditions) {
    if (duration.kind === 'rounds') duration.rounds -= rounds
    if (duration.kind === 'until') duration.round -= rounds
  }
  return ended
}
