import { describe, expect, test } from 'vitest'
import cases from './fixtures/cases.json'
import variants from './fixtures/variant-cases.json'
import { play } from './fixtures/play'
import { explain, mostUsesOf } from './index'
import { oddsOf } from './odds'
import { readScenario } from './scenario/read'

describe('worked attempts', () => {
  const played = cases.filter((each) => each.expect.outcomes).map((each) => [each.scenario.name, each])
  test.each(played)('%s', (_name, { scenario, expect: expected }) => {
    const { attempt } = readScenario(scenario)
    const result = play(scenario)

    const { outcomes, damage = 0, ...totals } = expected
    const uses = mostUsesOf(attempt.rules, attempt.turner).value
    expect({ level: result.level.value, check: result.check.value, uses }).toMatchObject(totals)
    expect(result.creatures.map(({ id, outcome, damage }) => [id, outcome, damage])).toEqual(
      scenario.creatures.map(({ id }) => [id, outcomes[id] ?? 'unaffected', outcomes[id] ? damage : 0]),
    )
    for (const creature of result.creatures) expect(explain(creature)).toMatch(/\w.*\.$/)
  })
})

test.each(variants.map((each) => [each.scenario.name, each]))(
  '%s',
  (_name, { scenario, expect: expected }) => {
    const { rules, turner } = readScenario(scenario).attempt
    const { level, check, creatures } = play(scenario)
    expect({
      level: level.value,
      uses: mostUsesOf(rules, turner).value,
      check,
      creatures: Object.fromEntries(creatures.map((each) => [each.id, each])),
    }).toMatchObject({ ...expected, check: null })
  },
)

describe('worked odds', () => {
  const weighed = cases.filter((each) => each.expect.odds).map((each) => [each.scenario.name, each])
  test.each(weighed)('%s', (_name, { scenario, expect: expected }) => {
    const { creatures } = oddsOf(readScenario(scenario).attempt)
    for (const [id, odds] of Object.entries(expected.odds)) {
      const close = Object.entries(odds).map(([outcome, chance]) => [outcome, expect.closeTo(chance, 9)])
      expect(creatures.find((creature) => creature.id === id).odds).toEqual(Object.fromEntries(close))
    }
  })
})

test('every worked case is either an attempt or odds', () => {
  expect(cases.filter((each) => !each.expect.outcomes && !each.expect.odds)).toEqual([])
})
