import {
  explain,
  periodOf,
  resolveAttempt,
  rollMissing,
  usesOf,
  workingOf,
  type AttemptResult,
} from '@shared/turning'
import type { ReadScenario } from '@shared/turning/scenario/read'
import { runOnScenarios } from './scenarios'
import { table } from './table'

function play({ attempt, dice }: ReadScenario): AttemptResult {
  return resolveAttempt(attempt, rollMissing(attempt, dice, Math.random))
}

function json(scenario: ReadScenario): unknown {
  const { rules, turner } = scenario.attempt
  const result = play(scenario)
  return {
    name: scenario.name,
    rules,
    mode: result.mode,
    level: result.level.value,
    uses: usesOf(rules, turner).value,
    check: result.check.value,
    reach: result.reach,
    budget: result.budget?.total ?? null,
    dice: { ...result.dice, damage: result.dice.damage ?? undefined },
    working: workingOf(result).map((line) => line.text),
    creatures: result.creatures.map((creature) => {
      const { id, outcome, damage } = creature
      return { id, outcome, damage, reason: explain(creature) }
    }),
  }
}

function text(scenario: ReadScenario): string[] {
  const { rules, turner } = scenario.attempt
  const result = play(scenario)
  return [
    ...workingOf(result).map((line) => line.text),
    `Uses ${usesOf(rules, turner).value} per ${periodOf(rules, turner, turner.pool)}`,
    '',
    ...table([
      ['Creature', 'Outcome', 'Why'],
      ...result.creatures.map((creature) => [creature.name, creature.outcome, explain(creature)]),
    ]),
  ]
}

export function turnCommand(file: string, asJson: boolean): Promise<string> {
  return runOnScenarios(file, asJson, { ignoreDice: false, json, text })
}
