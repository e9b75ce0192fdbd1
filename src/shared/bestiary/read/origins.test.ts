import { expect, test } from 'vitest'
import { originsOf, sourceTextOf } from './origins'
import { readPaste } from './read'

function marked(text: string, place = 0) {
  const reading = readPaste(text).readings[place]
  const source = sourceTextOf(reading)
  return Object.fromEntries(
    originsOf(reading, source).map(({ of, span }) => [of, span && source.slice(span.start, span.end)]),
  )
}

test('a figure’s words are found through the markup, and not in the prose before them', () => {
  expect(
    marked(
      'It has 15 teeth.\n\nGnawer CR 3\n**AC** 15\n**hp** 26 (4d12)\n**SQ** [[rules|+2 turn resistance]]',
    ),
  ).toEqual({
    name: 'Gnawer',
    challengeRating: 'CR 3',
    ac: 'AC** 15',
    hp: 'hp** 26 (4d12)',
    hitDice: 'hp** 26 (4d12)',
    turnResistance: '+2 turn resistance',
  })
})

test('a column of a table has its own cell marked, and a sheet’s row is shown by its headings', () => {
  expect(marked('\tGloam\tMurk\nHit Dice:\t2d12 (13 hp)\t4d12 (26 hp)', 1).hitDice).toBe('4d12 (26 hp)')
  expect(marked('Name,HD,TR\nGloam,2,4')).toMatchObject({ hitDice: 'HD: 2', turnResistance: 'TR: 4' })
})
