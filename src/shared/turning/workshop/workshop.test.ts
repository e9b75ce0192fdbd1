import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { RuleSetData } from '../../model/rule-set'
import { DC_CHECK, houseRule, WILL_SAVE } from '../fixtures/house-rules'
import { randomRules } from '../fixtures/random-rules'
import { BUILT_IN_RULES, ruleSetOf } from '../index'
import { readRulesText, refuseLargeRules } from '../scenario/rules-file'
import { rulesText } from '../scenario/rules-text'
import { ruleText } from '../text'
import { admitRules, asRuled, copyOfRules } from './copies'
import { withAmount, withGate, withConsequence, withSave } from './edits'
import { placeOfProblem } from './problems'
import { deadBandsOf } from './unreachable'

const when = (term, is, value, outcome, more = {}) => ({ when: [{ term, is, value }], outcome, ...more })

describe.each(BUILT_IN_RULES)('%s', (id) => {
  const { data, modes } = ruleSetOf(id)

  test('is a sound file, and reaches every one of its bands', () => {
    expect(readRulesText('rules.json', rulesText(data))).toEqual(data)
    expect(modes.flatMap((mode) => deadBandsOf(data, mode))).toEqual([])
  })

  test('has no fault after any one choice of check, save or amount, but for a term that the choice took away', () => {
    const edits = data.modes.flatMap((mode) => [
      ...[null, 'table', 'dc', 'dispel', 'bolster'].map((kind) => withGate(mode, kind)),
      ...(mode.gate?.kind === 'bolster'
        ? []
        : [null, 'budget', 'damage', 'healing'].map((as) => withAmount(mode, as))),
      ...(mode.gate?.kind === 'bolster' || mode.amount?.as === 'healing'
        ? []
        : [withSave(mode, null), withSave(mode, { kind: 'reflex' })]),
    ])
    const problems = edits.flatMap(
      (mode) => ruleSetOf(RuleSetData.parse({ ...data, modes: [mode] })).problems,
    )
    expect(problems.filter(({ path }) => path.at(-1) !== 'term')).toEqual([])
  })
})

test('a random rule set is sound, is worded whole, and comes back from its file', () => {
  const property = fc.property(randomRules, (rules) => {
    expect(readRulesText('rules.json', rulesText(rules))).toEqual(rules)
    expect(JSON.stringify(ruleText(rules, {}))).not.toMatch(/undefined|NaN|null|\?|\.\./)
  })
  fc.assert(property, { seed: 35, numRuns: 150 })
})

test.each([
  [
    [when('margin', 'at least', '5', 'turned'), when('margin', 'at least', '10', 'destroyed')],
    [{ band: 1, behind: 0 }],
  ],
  [[when('margin', 'at least', '10', 'destroyed'), when('margin', 'at least', '5', 'turned')], []],
  [[{ outcome: 'sickened' }, when('hitDice', 'at most', 'L / 2', 'destroyed')], [{ band: 1, behind: 0 }]],
  [[when('margin', 'below', '0', 'shaken')], [{ band: 0, behind: null }]],
  [[when('die', 'above', '20', 'destroyed')], [{ band: 0, behind: null }]],
  [[when('margin', 'below', '0', 'shaken', { gate: 'missed' })], []],
  [
    [
      when('die', 'exactly', '1', 'shaken'),
      when('hp', 'exactly', '777', 'turned'),
      when('level', 'at least', '30', 'destroyed'),
    ],
    [],
  ],
])('bands that are never reached: case %#', (bands, dead) => {
  const rules = houseRule({ gate: DC_CHECK, bands })
  expect(deadBandsOf(rules, ruleSetOf(rules).modes[0])).toEqual(dead)
})

test('a fault is placed in the words of the form', () => {
  const rules = houseRule({ save: WILL_SAVE, bands: [{ outcome: 'turned', lasts: '2d' }] }, { range: 'far' })
  expect(ruleSetOf(rules).problems.map((problem) => placeOfProblem(rules, problem))).toEqual([
    'Range',
    'Turn, band 1',
  ])
})

test('a new outcome keeps a chosen length, and does not inherit the approach', () => {
  expect(withConsequence({ outcome: 'turned', lasts: '2d6', approachEnds: true }, 'sickened')).toEqual({
    outcome: 'sickened',
    lasts: '2d6',
  })
})

test('a copy plays as the table does, under a name of its own', () => {
  const first = copyOfRules(asRuled('standard', { leftover: 'carries-on' }), 'mine', [])
  expect(first).toMatchObject({
    basedOn: 'standard',
    rulings: { leftover: 'carries-on', destroyAt: 'double' },
  })
  expect(copyOfRules(ruleSetOf('standard').data, 'other', [first]).name).toBe('Standard 3.5, my way 2')
})

test('one that is brought in replaces nothing, and is not added twice', () => {
  const mine = houseRule({})
  const theirs = admitRules(houseRule({}, { range: '20' }), [mine])
  expect(theirs).toMatchObject({ id: 'house-2', name: 'House 2', range: '20' })
  expect(admitRules(houseRule({}, { range: '20' }), [mine, theirs])).toBe(theirs)
  expect(admitRules(ruleSetOf('channel').data, []).id).toBe('channel-2')
})

test.each([
  ['', 'rules.json is empty.'],
  ['{"modes":', 'rules.json is not valid JSON'],
  ['{"format":"lychgate-campaign"}', 'rules.json is not a rule set.'],
  [{ ...houseRule({}), version: 2 }, 'takes a newer Lychgate'],
  [{ ...houseRule({}), rnage: '20' }, 'rnage: is not a known field'],
  [houseRule({}, { range: 'alert(1)' }), 'range: “alert”, at character 1, is not known'],
  [houseRule({ bands: Array(17).fill({}) }), 'modes[0].bands: has 17 entries, past the limit of 16.'],
  [houseRule({ amount: { as: 'budget', formula: '9999999d100' } }), 'past the limit of 2400'],
  [houseRule({}, { range: '1+'.repeat(500) }), 'longer than the limit of 200 characters'],
])('a bad file is refused by its cause: case %#', (content, message) => {
  expect(() =>
    readRulesText('rules.json', typeof content === 'string' ? content : JSON.stringify(content)),
  ).toThrow(message)
})

test('a large file is refused unread', () => {
  expect(() => refuseLargeRules('rules.json', 300_000)).toThrow('larger than 256 kB')
})
