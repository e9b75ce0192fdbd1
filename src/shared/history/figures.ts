import type { Outcome } from '../model/rules'
import { withinDays, type HistoryFilter } from './filter'
import type { Timeline, PastTurner } from './timeline'

/** Past this many days a chart's bars are too thin to read, so each stands for several days. */
const MOST_PERIODS = 120

export interface Totals {
  /** Less those given back, in every pool. */
  spent: number
  /** Null where nothing recorded it. Uses that come by the encounter are summed over the day's encounters. */
  available: number | null
  attempts: number
  /** Attempts that affected no creature. */
  idle: number
  /** Of the creatures affected. */
  hitDice: Partial<Record<Outcome, number>>
}

export interface Stretch extends Totals {
  fromDay: number
  toDay: number
  /** The day's label, if the period is one day. */
  label: string
}

export interface TurnerRecord {
  turner: PastTurner
  /** Oldest first: the days on which the turner had uses or spent any. */
  periods: Stretch[]
  total: Totals
}

/** Only the filter's character and days count, since uses are not available to one outcome or creature. */
export function turnerRecordsOf(timeline: Timeline, filter: HistoryFilter): TurnerRecord[] {
  const wanted = filter.turnerId && timeline.turners.get(filter.turnerId)
  const tallies = new Map<PastTurner | undefined, Map<number, Stretch>>()
  for (const turner of timeline.turners.values()) {
    if (!filter.turnerId || turner === wanted) tallies.set(turner, new Map())
  }

  function periodOf(turnerId: string, day: number): Stretch | undefined {
    const days = tallies.get(timeline.turners.get(turnerId))
    if (!days || !withinDays(filter, day)) return undefined
    const label = timeline.days.get(day)?.label ?? ''
    if (!days.has(day)) days.set(day, { fromDay: day, toDay: day, label, ...totalOf([]) })
    return days.get(day)
  }

  for (const { day, allowances } of [...timeline.days.values(), ...timeline.encounters]) {
    for (const { turnerId, uses } of allowances) {
      const period = periodOf(turnerId, day)
      if (period) period.available = (period.available ?? 0) + uses
    }
  }
  for (const { turnerId, day, uses, outcomes } of timeline.entries) {
    const period = periodOf(turnerId, day)
    if (!period) continue
    period.spent += uses
    if (!outcomes) continue
    const affected = outcomes.filter(([outcome]) => outcome !== 'unaffected')
    period.attempts += 1
    if (affected.length === 0) period.idle += 1
    for (const [outcome, hitDice] of affected) addHitDice(period, outcome, hitDice)
  }

  return [...tallies].flatMap(([turner, days]) => {
    const daily = [...days.values()].sort((a, b) => a.fromDay - b.fromDay)
    return turner && daily.length > 0 ? { turner, periods: grouped(daily), total: totalOf(daily) } : []
  })
}

function addHitDice(tally: Totals, outcome: Outcome, hitDice: number): void {
  tally.hitDice[outcome] = (tally.hitDice[outcome] ?? 0) + hitDice
}

function totalOf(tallies: readonly Totals[]): Totals {
  const total: Totals = { spent: 0, available: null, attempts: 0, idle: 0, hitDice: {} }
  for (const { spent, available, attempts, idle, hitDice } of tallies) {
    total.spent += spent
    if (available !== null) total.available = (total.available ?? 0) + available
    total.attempts += attempts
    total.idle += idle
    for (const [outcome, dice] of Object.entries(hitDice)) addHitDice(total, outcome, dice ?? 0)
  }
  return total
}

function grouped(daily: Stretch[]): Stretch[] {
  const size = Math.ceil(daily.length / MOST_PERIODS)
  if (size === 1) return daily
  return Array.from({ length: Math.ceil(daily.length / size) }, (_, index) => {
    const group = daily.slice(index * size, (index + 1) * size)
    const days = group.map(({ fromDay }) => fromDay)
    return { fromDay: Math.min(...days), toDay: Math.max(...days), label: '', ...totalOf(group) }
  })
}

/** "14", or "1–30". */
export function daysOf({ fromDay, toDay }: Stretch): string {
  return fromDay === toDay ? String(fromDay) : `${fromDay}–${toDay}`
}
