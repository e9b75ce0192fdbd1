import { capitalised } from '@shared/text/format'
import { expected, oddsLine, oddsOf, outcomesAmong, percent, warningsOf } from '@shared/turning/odds'
import type { ReadScenario } from '@shared/turning/scenario/read'
import { runOnScenarios } from './scenarios'
import { table } from './table'

function json({ name, attempt }: ReadScenario): unknown {
  const odds = oddsOf(attempt)
  return {
    name,
    rules: attempt.rules,
    mode: attempt.mode,
    creatures: odds.creatures.map(({ id, odds, expectedDamage }) => ({ id, odds, expectedDamage })),
    group: odds.group,
    warnings: warningsOf(attempt, odds).map((warning) => warning.text),
  }
}

function text({ attempt }: ReadScenario): string[] {
  const odds = oddsOf(attempt)
  const outcomes = outcomesAmong(odds.creatures.map((each) => each.odds))
  const dealsDamage = odds.creatures.some(({ expectedDamage }) => expectedDamage !== null)
  return [
    ...table([
      ['Creature', ...outcomes.map(capitalised), ...(dealsDamage ? ['Expected damage'] : [])],
      ...odds.creatures.map(({ name, odds, expectedDamage }) => [
        name,
        ...outcomes.map((outcome) => percent(odds[outcome] ?? 0)),
        ...(expectedDamage === null ? [] : [expected(expectedDamage)]),
      ]),
    ]),
    '',
    oddsLine(odds),
    ...warningsOf(attempt, odds).map((warning) => warning.text),
  ]
}

export function oddsCommand(file: string, asJson: boolean): Promise<string> {
  return runOnScenarios(file, asJson, { ignoreDice: true, json, text })
}
