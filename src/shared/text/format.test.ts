import { expect, test } from 'vitest'
import { fraction, listed, signed } from './format'

test('writes fractions as the books do', () => {
  expect([0.125, 0.167, 0.333, 0.5, 2.5, 3].map(fraction)).toEqual(['1/8', '1/6', '1/3', '1/2', '2 1/2', '3'])
})

test('signs bonuses and joins names', () => {
  expect([-3, 0, 2].map(signed)).toEqual(['−3', '+0', '+2'])
  expect(listed(['a', 'b', 'c'])).toBe('a, b and c')
})
