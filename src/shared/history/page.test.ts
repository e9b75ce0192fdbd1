import { expect, test } from 'vitest'
import { HistoryFilter } from './filter'
import { attempt, campaignWith, closedDay, entry, finished, outboxOf } from './fixtures/past'
import { firstRows, PAGE_SIZE, pageOf } from './page'
import { timelineOf } from './timeline'

const campaign = campaignWith({
  ledger: [entry(6, 5)],
  outbox: outboxOf(
    attempt(1, 1, [
      ['Ghoul 1', 2, 'turned'],
      ['Skeleton', 1, 'destroyed'],
    ]),
    attempt(2, 3, [['Ghoul 2', 2, 'destroyed']], { encounterName: 'Gate' }),
    entry(3, 3, { turnerId: 'character-2', turnerName: 'Brannoc' }),
    finished(4, 1),
    ...[1, 2, 3, 4].map((day) => closedDay(day, 5)),
  ),
})

const page = (filter, of = campaign, number = 1) =>
  pageOf(timelineOf([], of), HistoryFilter.parse(filter), number)

test.each([
  [{}, 'entry-6 entry-3 entry-2 encounter-4 entry-1'],
  [{ turnerId: 'character-2' }, 'entry-3'],
  [{ turnerId: 'nobody' }, ''],
  [{ encounterName: 'Crypt' }, 'encounter-4 entry-1'],
  [{ encounterName: ' gat' }, 'entry-2'],
  [{ outcome: 'destroyed' }, 'entry-2 entry-1'],
  [{ creature: ' GHOUL ' }, 'entry-2 entry-1'],
  [{ creature: 'ghoul', outcome: 'destroyed' }, 'entry-2'],
  [{ creature: 'wight' }, 'encounter-4'],
  [{ fromDay: 2, toDay: 3 }, 'entry-3 entry-2'],
])('the filter %j finds "%s"', (filter, ids) => {
  const rows = page(filter).days.flatMap(({ encounters, entries }) => [...encounters, ...entries])
  expect(rows.map(({ id }) => id).join(' ')).toBe(ids)
})

test('a quiet day is listed, unless the DM is looking for something', () => {
  expect(page({}).days.map(({ day }) => day)).toEqual([5, 4, 3, 2, 1])
  expect(page({ creature: 'ghoul' }).days.map(({ day }) => day)).toEqual([3, 1])
})

test('the pages hold each entry once, and a page past the end is the last', () => {
  const long = campaignWith({
    ledger: Array.from({ length: 2 * PAGE_SIZE + 1 }, (_, index) => entry(index, 5)),
  })
  const ids = [1, 2, 3].flatMap((number) => page({}, long, number).days[0].entries.map(({ id }) => id))
  expect(ids).toEqual(long.ledger.map(({ id }) => id).reverse())
  expect(page({}, long, 9)).toMatchObject({ page: 3, pages: 3 })
})

test('the encounters that match are suggested, the latest first', () => {
  expect(page({}).encounterNames).toEqual(['Gate', 'Crypt'])
  expect(page({ encounterName: 'cr' }).encounterNames).toEqual(['Crypt'])
})

test('the top of a page stops in the middle of a day, and a whole page is unchanged', () => {
  const { days } = page({ toDay: 1 })
  expect(firstRows(days, 1)).toMatchObject([{ day: 1, encounters: [{ id: 'encounter-4' }], entries: [] }])
  expect(firstRows(page({}).days, PAGE_SIZE)).toEqual(page({}).days)
})
