import {
  explain,
  periodOf,
  resolveAttempt,
  rollMissing,
  ruleSetOf,
  mostUsesOf,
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
  const { id, modes } = ruleSetOf(rules)
  const heals = modes.some(({ amount }) => amount?.as === 'healing')
  const result = play(scenario)
  return {
    name: scenario.name,
    rules: id,
    mode: result.mode,
    level: result.level.value,
    uses: mostUsesOf(rules, turner).value,
    check: result.check?.value ?? null,
    reach: result.reach,
    budget: result.budget?.total ?? null,
    dice: { ...result.dice, check: result.dice.check ?? undefined, damage: result.dice.damage ?? undefined },
    working: workingOf(result).map((line) => line.text),
    creatures: result.creatures.map((creature, index) => {
      const { distance, totalCover } = scenario.attempt.creatures[index]!
      const { id, outcome, damage, healing, ending } = creature
      const rounds = ending?.varies ? ending.lasts : undefined
      return {
        id,
        outcome,
        damage,
        healing: heals ? healing : undefined,
        rounds,
        distance,
        totalCover,
        reason: explain(creature),
      }
    }),
  }
}

function text(scenario: ReadScenario): string[] {
  const { rules, turner } = scenario.attempt
  const result = play(scenario)
  return [
    ...workingOf(result).map((line) => line.text),
    `Uses ${mostUsesOf(rules, turner).value} per ${periodOf(rules, turner, turner.pool)}`,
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
