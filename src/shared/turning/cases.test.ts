import { describe, expect, test } from 'vitest'
import { seededRandom } from '../dice/dice'
import cases from './fixtures/cases.json'
import { explain, resolveAttempt, rollMissing, usesOf } from './index'
import { readScenario } from './scenario/read'

describe('worked attempts', () => {
  const played = cases.filter((each) => each.expect.outcomes).map((each) => [each.scenario.name, each])
  test.each(played)('%s', (_name, { scenario, expect: expected }) => {
    const { attempt, dice } = readScenario(scenario)
    const result = resolveAttempt(attempt, rollMissing(attempt, dice, seededRandom(1)))

    const { outcomes, damage = 0, ...totals } = expected
    const uses = usesOf(attempt.rules, attempt.turner).value
    expect({ level: result.level.value, check: result.check.value, uses }).toMatchObject(totals)
    expect(result.creatures.map(({ id, outcome, damage }) => [id, outcome, damage])).toEqual(
      scenario.creatures.map(({ id }) => [id, outcomes[id] ?? 'unaffected', outcomes[id] ? damage : 0]),
    )
    for (const creature of result.creatures) expect(explain(creature)).toMatch(/\w.*\.$/)
  })
})
