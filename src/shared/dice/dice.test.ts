import { expect, test } from 'vitest'
import { averageOf, formatDice, parseDice, rollDice, seededRandom } from './dice'

test.each([
  ['2d6 + 1D4 − 1', '2d6+1d4-1', 8],
  ['d20', '1d20', 10],
  ['8d12+10d8', '8d12+10d8', 97],
  ['7', '7', 7],
])('reads %s', (text, written, average) => {
  expect(formatDice(parseDice(text))).toBe(written)
  expect(averageOf(parseDice(text))).toBe(average)
})

test.each(['', 'fire', '2d', '1d6 2', '1d0', '-1d6', '1d6+', '9999d6'])('refuses "%s"', (text) => {
  expect(parseDice(text)).toBeNull()
})

test('rolls every total that the dice have, and no other', () => {
  const random = seededRandom(1)
  const totals = new Set(Array.from({ length: 500 }, () => rollDice(parseDice('2d4+1'), random).total))
  expect([...totals].sort()).toEqual([3, 4, 5, 6, 7, 8, 9])
})
