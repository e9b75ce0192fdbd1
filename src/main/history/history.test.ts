import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeEach, describe, expect, test } from 'vitest'
import { reduce } from '@shared/campaign/reduce'
import { HistoryFilter } from '@shared/history/filter'
import { attempt, campaignWith, closedDay, entry, finished, outboxOf } from '@shared/history/fixtures/past'
import { writeArchive } from '../storage/archive'
import { ArchiveReader } from '../storage/archive-reader'
import { History } from './history'

const ALL = HistoryFilter.parse({})
const OLD = 'entries-00000.json'
const PAST = outboxOf(
  attempt(1, 1, [['Ghoul', 2, 'turned']]),
  finished(2, 1),
  closedDay(1, 5),
  entry(5000, 2),
)

let folder: string
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'lychgate-archive-'))
  await writeArchive(folder, PAST)
  return () => rm(folder, { recursive: true })
})

const historyOf = (campaign = campaignWith()) => new History(new ArchiveReader(folder), campaign)
const entriesOn = (page) => page.days.flatMap(({ entries }) => entries)
const idsOn = (page) => entriesOn(page).map(({ id }) => id)
const read = (name) => readFile(join(folder, name), 'utf8')
const contents = async () => Promise.all((await readdir(folder)).map(read))

test('every file names its format, and writing the same items again changes nothing', async () => {
  const before = await contents()
  for (const text of before) expect(text).toMatch(/^{"format":"lychgate-archive(-index)?","version":\d+,/)
  await writeArchive(folder, PAST)
  expect(await contents()).toEqual(before)
})

test('new history leaves old files alone, so that a backup can reuse them', async () => {
  const { ino } = await stat(join(folder, OLD))
  await writeArchive(folder, outboxOf(entry(5001, 3)))
  expect((await stat(join(folder, OLD))).ino).toBe(ino)
  expect(idsOn(await historyOf().page(ALL, 1))).toEqual(['entry-5001', 'entry-5000', 'entry-1'])
})

test('a finished encounter comes back whole, and the last to finish is the first listed', async () => {
  const history = historyOf(campaignWith({ outbox: { 70: finished(60, 1), 71: finished(50, 1) } }))
  expect(await history.finishedEncounters()).toMatchObject([
    { id: 'encounter-50', creatures: 'Bog wight ×2' },
    { id: 'encounter-60' },
    { id: 'encounter-2' },
  ])
  expect(await history.finishedEncounter('encounter-2')).toEqual(PAST[2].finished)
  await expect(history.finishedEncounter('encounter-3')).rejects.toThrow('not in the history')
})

test('a new label for an old day keeps that day’s uses', async () => {
  const { campaign } = reduce(campaignWith(), { type: 'labelDay', day: 1, label: 'Midwinter' })
  await writeArchive(folder, campaign.outbox)
  const [{ periods }] = await historyOf().figures(ALL)
  expect(periods[0]).toMatchObject({ label: 'Midwinter', available: 5 })
})

test('corrections give the same history whenever the outbox is drained', async () => {
  const step = fc.record({
    type: fc.constantFrom('addEntry', 'correctEntry', 'deleteEntry', 'newDay', 'drain', 'drain and crash'),
    pick: fc.nat(),
    daysAgo: fc.nat(3),
  })
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), async (steps) => {
    await rm(folder, { recursive: true })
    await writeArchive(folder, PAST)
    const reader = new ArchiveReader(folder)
    const expected = new Map([PAST[1].entry, PAST[4].entry].map((one) => [one.id, one]))
    let campaign = campaignWith()
    for (const { type, pick, daysAgo } of steps) {
      const day = campaign.day - daysAgo
      const old = [...expected.values()][pick % expected.size]
      if (type.startsWith('drain')) {
        await writeArchive(folder, campaign.outbox)
        if (type === 'drain') campaign = { ...campaign, outbox: {} }
      } else if (type === 'deleteEntry' && old) {
        campaign = reduce(campaign, { type, entryId: old.id, day: old.day }).campaign
        expected.delete(old.id)
      } else if (type === 'newDay') {
        campaign = reduce(campaign, { type }).campaign
      } else if (old) {
        const changed = type === 'addEntry' ? entry(campaign.serial, day) : { ...old, day, note: `${pick}` }
        campaign = reduce(campaign, { type, entry: changed }).campaign
        expected.set(changed.id, changed)
      }
      const shown = entriesOn(await new History(reader, campaign).page(ALL, 1))
      expect(new Set(shown)).toEqual(new Set(expected.values()))
      expect(new Set(campaign.ledger)).toEqual(new Set(shown.filter((one) => one.day === campaign.day)))
    }
  })
  await fc.assert(property, { seed: 4, numRuns: 25 })
})

test('a day that has not come is refused', () => {
  expect(() => reduce(campaignWith(), { type: 'addEntry', entry: entry(1, 6) })).toThrow(
    'Day 6 has not come yet',
  )
})

describe.each([
  ['empty', () => '', 'is empty'],
  ['cut short', (text) => text.slice(0, 200), 'is cut short'],
  ['of the wrong shape', (text) => text.replace('"uses":1', '"uses":"x"'), 'wrong shape'],
  ['spoilt at the same length', (text) => text.replace('"pool"', '"loop"'), 'wrong shape'],
])('a file that is %s', (_, spoil, cause) => {
  test('is reported, hides nothing else, and is kept when its turn comes to be written', async () => {
    const spoilt = spoil(await read(OLD))
    await writeFile(join(folder, OLD), spoilt)
    const page = await historyOf().page(ALL, 1)
    expect(page.damage).toEqual([expect.stringMatching(`^${OLD} .*${cause}`)])
    expect(idsOn(page)).toEqual(['entry-5000'])

    await writeArchive(folder, outboxOf(entry(7, 1)))
    const later = await historyOf().page(ALL, 1)
    expect(idsOn(later)).toEqual(['entry-5000', 'entry-7'])
    expect(later.damage).toEqual([expect.stringContaining('set aside')])
    expect(await read(later.damage[0].split(' ')[0])).toBe(spoilt)
  })
})

test('a file from a newer Lychgate is refused, untouched', async () => {
  const newer = (await read(OLD)).replace(/"version":\d+/, '"version":99')
  await writeFile(join(folder, OLD), newer)
  await expect(writeArchive(folder, outboxOf(entry(7, 1)))).rejects.toThrow('newer Lychgate')
  expect(await read(OLD)).toBe(newer)
})

test('a missing file is reported', async () => {
  await rm(join(folder, OLD))
  expect((await historyOf().page(ALL, 1)).damage).toEqual([`${OLD} is missing.`])
})

test('neither a byte order mark nor a lost index is damage', async () => {
  const before = await historyOf().page(ALL, 1)
  await writeFile(join(folder, OLD), `\uFEFF${await read(OLD)}`)
  await writeFile(join(folder, 'days-00000.index.json'), '{')
  await rm(join(folder, 'encounters-00000.index.json'))
  expect(await historyOf().page(ALL, 1)).toEqual(before)
})
