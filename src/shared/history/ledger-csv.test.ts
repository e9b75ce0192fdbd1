import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { attempt, entry } from './fixtures/past'
import { ledgerCsv } from './ledger-csv'

test('a spreadsheet reads accents rightly, names as text and figures as numbers', () => {
  const entries = [
    attempt(
      1,
      1,
      [
        ['Ghoul 1', 2, 'turned'],
        ['Ghoul 2', 2, 'turned'],
      ],
      { turnerName: '=1+1', note: 'a, "b"\nc' },
    ),
    entry(2, 2, { turnerName: 'Éowen', uses: -1 }),
  ]
  const csv = ledgerCsv(entries, new Map([[1, { day: 1, label: 'Midwinter', allowances: [] }]]))
  expect(csv.startsWith('\uFEFF')).toBe(true)
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    {
      'Day label': 'Midwinter',
      Character: "'=1+1",
      d20: '12',
      Outcomes: 'Ghoul 1: turned; Ghoul 2: turned',
      'Turned HD': '4',
      Note: 'a, "b"\nc',
    },
    { Character: 'Éowen', Action: 'Given back by hand', Uses: '-1', d20: '' },
  ])
})

test('an award of experience is a row of its own, in the last columns', () => {
  const awards = [{ characterId: 'a', name: 'Maerwen', gained: 450, total: 21_000, reachedLevel: 7 }]
  const csv = ledgerCsv([entry(1, 1)], new Map(), [{ day: 1, name: 'Crypt', awards, treasure: '=A key' }])
  const { data, meta } = Papa.parse(csv, { header: true, skipEmptyLines: true })
  expect(meta.fields.slice(-3)).toEqual(['Experience', 'Total experience', 'Level reached'])
  expect(data[1]).toMatchObject({
    Kind: 'experience',
    Uses: '0',
    Note: "'=A key",
    Experience: '450',
    'Level reached': '7',
  })
})
