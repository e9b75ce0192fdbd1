import { expect, test } from 'vitest'
import { RULE_SETS, rulingsOf } from '../index'
import { ruleText } from './index'

const rowsOf = (rules) => ruleText(rules, {}).find(({ table }) => table).table.rows

test('the standard table runs from 0 or less to 22 or more', () => {
  const rows = rowsOf('standard')
  expect(rows).toHaveLength(9)
  expect([rows[0], rows[4], rows[8]]).toEqual([
    ['0 or less', 'Turning level −4'],
    ['10 to 12', 'Turning level'],
    ['22 or more', 'Turning level +4'],
  ])
})

test('the table of Turn Unholy has its three bands', () => {
  expect(rowsOf('unholy').map((row) => row.slice(1).join(' '))).toEqual([
    'Turned Destroyed Turned Destroyed',
    'Unaffected Turned Turned Destroyed',
    'Unaffected Unaffected Frightened Frightened',
  ])
})

test.each(RULE_SETS.map(({ id }) => id))('the words of %s follow each of its rulings', (rules) => {
  for (const { id, options } of rulingsOf(rules))
    for (const { value, meaning } of options)
      expect(JSON.stringify(ruleText(rules, { [id]: value }))).toContain(meaning)
})
