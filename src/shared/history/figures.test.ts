import { expect, test } from 'vitest'
import { inOrder } from '../combat/order'
import { daysOf, turnerRecordsOf } from './figures'
import { HistoryFilter } from './filter'
import { attempt, campaignWith, closedDay, entry, finished, outboxOf } from './fixtures/past'
import { timelineOf } from './timeline'

const figures = (changes, filter = {}) =>
  turnerRecordsOf(timelineOf([], campaignWith(changes)), HistoryFilter.parse(filter))

test('sets each day’s uses against that day’s own maximum', () => {
  const outbox = outboxOf(
    attempt(1, 1, [
      ['Ghoul', 2, 'turned'],
      ['Rat', 0.25, 'destroyed'],
      ['Wight', 4, 'unaffected'],
    ]),
    attempt(2, 1, [['Wight', 4, 'unaffected']]),
    entry(3, 1, { kind: 'feat', uses: 2 }),
    entry(4, 1, { uses: -1 }),
    closedDay(1, 3, 'Midwinter'),
    closedDay(2, 4),
  )
  const [{ periods, total }] = figures({ outbox, ledger: [entry(5, 5)] })
  expect(periods.map(({ fromDay, label, spent, available }) => [fromDay, label, spent, available])).toEqual([
    [1, 'Midwinter', 3, 3],
    [2, '', 0, 4],
    [5, '', 1, 5],
  ])
  expect(total).toEqual({
    spent: 4,
    available: 12,
    attempts: 2,
    idle: 1,
    hitDice: { turned: 2, destroyed: 0.25 },
  })
  expect(figures({ outbox }, { fromDay: 2, toDay: 4 })[0].total).toMatchObject({ spent: 0, available: 4 })
})

test('where uses come by the encounter, a day has those of its encounters, the running one included', () => {
  const present = inOrder([{ id: 'character-1', kind: 'character', characterId: 'character-1' }])
  const [{ periods }] = figures({
    rules: 'streamlined',
    encounters: [{ id: 'encounter-9', name: 'Gate', status: 'running', ...present }],
    outbox: outboxOf(finished(1, 1, 1), finished(2, 1, 2), entry(3, 1), closedDay(1), finished(4, 5, 2)),
  })
  expect(periods.map(({ fromDay, spent, available }) => [fromDay, spent, available])).toEqual([
    [1, 1, 3],
    [5, 0, 3],
  ])
})

test('a renamed character is one turner, and so is a monster met in two fights', () => {
  const mummy = (serial) => entry(serial, 1, { turnerId: `creature-${serial}`, turnerName: 'Mummy lord' })
  const all = figures({
    outbox: outboxOf(entry(1, 1, { turnerName: 'Mae' }), entry(2, 2), mummy(3), mummy(4)),
  })
  expect(all.map(({ turner, total }) => [turner.name, total.spent])).toEqual([
    ['Maerwen', 2],
    ['Mummy lord', 2],
  ])
})

test('a long campaign is charted in periods that lose nothing', () => {
  const outbox = outboxOf(...Array.from({ length: 299 }, (_, index) => entry(index, index + 1)))
  const [{ periods }] = figures({ day: 300, outbox })
  expect([periods.length, daysOf(periods[1])]).toEqual([100, '4–6'])
  expect(periods.reduce((sum, { spent }) => sum + spent, 0)).toBe(299)
})
