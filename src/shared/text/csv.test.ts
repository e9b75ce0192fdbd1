import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { toCsv, unguarded } from './csv'

test('text stays text and numbers stay numbers', () => {
  expect(toCsv([['=1+1', '-1', '@a\nb', -1, null, 'Ébène, the Elder']])).toBe(
    `\uFEFF"'=1+1","'-1","'@a\nb",-1,,"Ébène, the Elder"\r\n`,
  )
})

test('any text reads back as it was', () => {
  const text = fc.string({ unit: fc.constantFrom(...`'=+-@a ,"`) })
  fc.assert(
    fc.property(text, (name) => {
      const { data } = Papa.parse<string[]>(toCsv([[name, 1]]), { delimiter: ',' })
      expect(unguarded(data[0][0])).toBe(name)
    }),
    { seed: 1 },
  )
})
