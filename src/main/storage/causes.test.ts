import { constants } from 'node:os'
import { expect, it } from 'vitest'
import { causeOf } from './causes'

it('shows no errno, whichever the system gives', () => {
  for (const code of Object.keys(constants.errno)) {
    const error = Object.assign(new Error(`${code}: open '/a/b'`), { code, syscall: 'open' })
    expect(causeOf(error)).toMatch(/^[A-Z][^/]+\.$|i\/o|I\/O/)
    expect(causeOf(error)).not.toContain(code)
  }
})

it('shows no slip of the program in its own terms', () => {
  expect(causeOf(new TypeError('Cannot read properties of null'))).toMatch(/^Lychgate has met a fault/)
})
