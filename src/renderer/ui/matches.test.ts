import { expect, test } from 'vitest'
import { matching } from './matches'

const items = ['Undo the import', 'Undo', 'Next turn', 'Turn undead', 'Open Crypte d’Ébène'].map((label) => ({
  label,
}))
const found = (typed) => matching(items, typed).map(({ label }) => label)

test('a label typed in full comes first', () => {
  expect(found('undo')).toEqual(['Undo', 'Undo the import'])
})

test('finds by the starts of words, accents included', () => {
  expect(found('ne tu')).toEqual(['Next turn'])
  expect(found('ébène')).toEqual(['Open Crypte d’Ébène'])
  expect(found('(')).toEqual([])
})
