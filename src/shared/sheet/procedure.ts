import type { RulesId, Rulings } from '../model/rules'
import { listed } from '../text/format'
import { optionOf, rulingsInForce, TURNING_RANGE } from '../turning'
import { wordEffects } from './card-words'
import type { Fact } from './stat-block'
import type { TurningCard } from './turning-cards'

/** How to read a card. It is the same for every card of a campaign, so a sheet prints it once. */
export interface Procedure {
  range: number
  concealmentBlocks: boolean
  stopsAtFirstUnpaid: boolean
  /** The same in words, with only as much as these cards call for. */
  steps: string[]
  effects: Fact[]
}

export function procedureOf(
  rules: RulesId,
  chosen: Partial<Rulings>,
  cards: Pick<TurningCard, 'tables' | 'bolstering'>[],
): Procedure {
  const rulings = rulingsInForce(rules, chosen)
  const tables = cards.flatMap((card) => card.tables).filter(({ rows }) => rows.length > 0)
  const rows = tables.flatMap((table) => table.rows)
  const plays = tables.flatMap((table) => table.plays)
  const concealmentBlocks = rulings.concealment === 'blocks'
  const hidden = [
    `beyond ${TURNING_RANGE} ft`,
    'behind total cover',
    ...(concealmentBlocks ? ['totally concealed'] : []),
  ]
  const skipped = [...new Set(plays.flatMap(({ skips }) => skips ?? []))]
  const overflow = plays.find((play) => play.overflow)?.overflow
  const steps = [
    [
      `Leave out any creature ${listed(hidden, 'or')}.`,
      `The turner may also skip those already ${skipped.length === 1 ? skipped[0] : 'under the effect in hand'}.`,
    ],
    [
      'Roll one d20 and add nothing.',
      `A creature whose row needs more ${rows.some(({ miss }) => miss) ? 'gets its “Miss”, or with none ' : ''}is passed over at no cost.`,
    ],
    [
      'Take the rest nearest first (at equal distance, by “Tie”, then in initiative order), subtracting each cost from the budget.',
      optionOf('leftover', rulings).meaning,
      rows.some(({ cost }) => cost === 0) && 'A free one is affected even after that.',
      overflow && `On a natural 20, those not paid for are ${overflow}.`,
    ],
    [
      rows.some(({ will }) => will !== null) &&
        'Each affected creature with a Will bonus rolls its save (a 20 always saves, a 1 never). One that saves is unaffected, and its cost stays spent.',
    ],
  ]
  return {
    range: TURNING_RANGE,
    concealmentBlocks,
    stopsAtFirstUnpaid: rulings.leftover === 'wasted',
    steps: rows.length > 0 ? steps.map((step) => step.filter(Boolean).join(' ')).filter(Boolean) : [],
    effects: wordEffects(rules, [
      ...rows.flatMap(({ result, miss, natural20 }) => [result, miss ?? result, natural20 ?? result]),
      ...plays.flatMap(({ instead, overflow, command }) => instead ?? overflow ?? (command ? 'rebuked' : [])),
      ...cards.flatMap(({ bolstering }) => (bolstering ? ('bolstered' as const) : [])),
    ]),
  }
}
