import { expect, test } from 'vitest'
import { parseNumber } from './numbers'

test('reads numbers as a DM types them', () => {
  const read = (text) => parseNumber(text, { fractions: true }).value
  expect([' 12 ', '+3', '−2', '0,5', '.25', '1/2', '2 1/2'].map(read)).toEqual([
    12, 3, -2, 0.5, 0.25, 0.5, 2.5,
  ])
})

test.each(['', 'x', '21', '0', '1.5', '1e1', '1/0', '1,000'])(
  'says what to type in place of "%s"',
  (text) => {
    expect(parseNumber(text, { min: 1, max: 20 })).toEqual({ error: 'Type a whole number from 1 to 20.' })
  },
)

test('an optional field may be empty', () => {
  expect(parseNumber(' ', { optional: true })).toEqual({ value: null })
})
