import { expect, test } from 'vitest'
import { awardFor, experienceForLevel, levelAt, shareOf } from './experience'

test('four of level 6 who overcome a mummy and two ghouls get 450 each', () => {
  expect(shareOf(6, [5, 1, 1], 4)).toBe(450)
})

test.each([
  [1, 1, 300],
  [6, 1, 300],
  [7, 1, 263],
  [1, 1 / 3, 100],
  [2, 4, 1350],
  [4, 5, 1600],
  [4, 11, 12_800],
  [5, 4, 1000],
  [10, 13, 9000],
  [10, 2, 0],
  [3, 11, null],
])('at level %i, CR %f is worth %s', (level, rating, award) => {
  expect(awardFor(level, rating)).toBe(award)
})

test('a level is reached on its own figure, and not a point before', () => {
  expect([2, 3, 20].map(experienceForLevel)).toEqual([1000, 3000, 190_000])
  for (let level = 2; level <= 100; level++) {
    expect([levelAt(experienceForLevel(level) - 1), levelAt(experienceForLevel(level))]).toEqual([
      level - 1,
      level,
    ])
  }
})
