import { capitalised } from '@shared/text/format'
import { ruleSetOf } from '@shared/turning'
import { expected, oddsLine, oddsOf, outcomesAmong, percent, warningsOf } from '@shared/turning/odds'
import type { ReadScenario } from '@shared/turning/scenario/read'
import { runOnScenarios } from './scenarios'
import { table } from './table'

function json({ name, attempt }: ReadScenario): unknown {
  const odds = oddsOf(attempt)
  return {
    name,
    rules: ruleSetOf(attempt.rules).id,
    mode: attempt.mode,
    creatures: odds.creatures.map(({ id, odds, expectedDamage, expectedHealing }) => ({
      id,
      odds,
      expectedDamage,
      expectedHealing: expectedHealing ?? undefined,
    })),
    group: odds.group,
    warnings: warningsOf(attempt, odds).map((warning) => warning.text),
  }
}

function text({ attempt }: ReadScenario): string[] {
  const odds = oddsOf(attempt)
  const outcomes = outcomesAmong(odds.creatures.map((each) => each.odds))
  const dealsDamage = odds.creatures.some(({ expectedDamage }) => expectedDamage !== null)
  const heals = odds.creatures.some(({ expectedHealing }) => expectedHealing !== null)
  return [
    ...table([
      [
        'Creature',
        ...outcomes.map(capitalised),
        ...(dealsDamage ? ['Expected damage'] : heals ? ['Expected healing'] : []),
      ],
      ...odds.creatures.map(({ name, odds, expectedDamage, expectedHealing }) => [
        name,
        ...outcomes.map((outcome) => percent(odds[outcome] ?? 0)),
        ...[expectedDamage ?? expectedHealing ?? []].flat().map(expected),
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
