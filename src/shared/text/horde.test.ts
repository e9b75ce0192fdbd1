import { expect, test } from 'vitest'
import { listedByKind } from './horde'

const zombies = (numbers, aside = '') => numbers.map((number) => `Zombie ${number}${aside}`)

test.each([
  [['Ghoul 1', 'Wight', 'Ghoul 2'], 'Ghoul 1, Wight and Ghoul 2'],
  [[...zombies([3, 1, 2, 4, 7, 8]), 'Wight'], 'Wight and Zombie 1–4, 7, 8'],
  [
    [...zombies([1, 2, 3, 4], ' (5 damage)'), 'Zombie 5 (10 damage)'],
    'Zombie 5 (10 damage) and Zombie 1–4 (5 damage)',
  ],
  [['Orc', 'Orc', 'Orc', 'Orc'], 'Orc, Orc, Orc and Orc'],
])('%j are “%s”', (labels, words) => {
  expect(listedByKind(labels)).toBe(words)
})
