import { expect, test } from 'vitest'
import { BUILT_IN_RULES, rulingsOf } from '../index'
import { ruleText } from './index'

const rowsOf = (rules) => ruleText(rules, {}).flatMap(({ tables }) => tables)[0].rows

test('the standard table runs from 0 or less to 22 or more', () => {
  const rows = rowsOf('standard')
  expect(rows).toHaveLength(9)
  expect([rows[0], rows[4], rows[8]]).toEqual([
    ['0 or less', 'Turning level −4'],
    ['10 to 12', 'Turning level'],
    ['22 or more', 'Turning level +4'],
  ])
})

test('the bands of Turn Unholy are a table, in their order', () => {
  expect(rowsOf('unholy').slice(0, 3)).toEqual([
    ['Its weight is at least level + 4 and the die is a natural 20', 'Frightened for the encounter.', 'Free'],
    ['Its weight is at least level + 4', 'Unaffected.', ''],
    ['The check succeeds and its weight is at most level − 4', 'Destroyed.', 'Its weight'],
  ])
})

test.each(BUILT_IN_RULES)('the words of %s follow each of its rulings', (rules) => {
  for (const { id, options } of rulingsOf(rules)) {
    const [one, other] = options.map(({ value }) => ruleText(rules, { [id]: value }))
    expect(one).not.toEqual(other)
  }
})
