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
