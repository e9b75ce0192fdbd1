import fc from 'fast-check'
import { expect, it } from 'vitest'
import { fileName } from './file-name'

it.each([
  ['Crypt of the Pale Abbot', 'Crypt of the Pale Abbot.pdf'],
  ['../../up: "here"?', 'up here.pdf'],
  ['Nul', '_Nul.pdf'],
  ['...', 'Lychgate.pdf'],
  ['Déjà vu 墓', 'Déjà vu 墓.pdf'],
])('names %s', (name, expected) => expect(fileName(name, 'pdf')).toBe(expected))

it('makes one plain file name of any text', () => {
  const check = (name: string) => {
    expect(fileName(name, 'csv')).toMatch(/^[^./\\][^/\\:\p{C}]*\.csv$/u)
    expect(Buffer.byteLength(fileName(name, 'csv'))).toBeLessThan(250)
  }
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), check), { seed: 1 })
})
