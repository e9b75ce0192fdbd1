import { expect, it } from 'vitest'
import { Campaign } from '../model/campaign'
import { firstIssue } from './first-issue'

it.each([
  [{ name: undefined }, 'the name is missing'],
  [{ name: '' }, 'the name must not be empty'],
  [{ dayLabel: 'x'.repeat(201) }, 'the day label must be at most 200 characters'],
  [{ day: 'three' }, 'the day must be a number'],
  [{ party: [{ id: 'a', name: 7 }] }, 'the name in entry 1 of the party must be text'],
  [{ party: [null] }, 'the party in entry 1 is of the wrong kind'],
  [{ rulings: { leftover: 'keep' } }, 'the leftover is not one that Lychgate knows'],
])('says what is wrong with %o in words', (fields, words) => {
  const { error } = Campaign.safeParse({ id: 'a', name: 'A', rules: 'standard', ...fields })
  expect(firstIssue(error!)).toBe(words)
})
