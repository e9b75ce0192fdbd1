import * as z from 'zod'
import { Refusal } from '../../refusal'
import { creatureOf, type Attempt, type Turner } from '../attempt'
import { diceNeeded, diceProblems, type TypedDice } from '../dice'
import { hasTurning, whyCannotTurn } from '../figures'
import { modeOf, ruleSetOf } from '../rule-sets'
import { sumOf, type Part } from '../../combat/totals'
import { parsed, refusalAt, type Path } from './errors'
import { Scenario } from './format'

export interface ReadScenario {
  name: string | null
  attempt: Attempt
  dice: TypedDice
}

const DicelessScenario = Scenario.extend({
  dice: z
    .unknown()
    .optional()
    .transform(() => ({})),
})

/** Refuses anything but a playable scenario, naming the field under `at` and the cause. */
export function readScenario(value: unknown, { at = [] as Path, ignoreDice = false } = {}): ReadScenario {
  const scenario: Scenario = parsed(ignoreDice ? DicelessScenario : Scenario, value, at)
  const { rules, rulings, dice } = scenario
  const attempt: Attempt = {
    ...scenario.attempt,
    mode: scenario.attempt.mode ?? ruleSetOf(rules).modes[0].id,
    rules,
    rulings,
    turner: readTurner(scenario.turner),
    creatures: scenario.creatures.map(creatureOf),
  }
  checkMode(attempt, at)
  checkTurner(attempt, at)
  checkCreatures(scenario, attempt, at)
  checkDice(attempt, dice, at)
  return { name: scenario.name ?? null, attempt, dice }
}

function readTurner({ name, bonuses, targets, uses, ...rest }: Scenario['turner']): Turner {
  const bonus = (value: number): Part[] => [{ label: value < 0 ? 'penalty' : 'bonus', value }]
  return {
    ...rest,
    name: name ?? 'The turner',
    pool: 'undead',
    prepared: uses ?? null,
    targets: targets ?? null,
    bonuses: {
      level: bonus(bonuses.level),
      check: bonus(bonuses.check),
      damage: bonus(bonuses.damage),
      damageDice: bonus(bonuses.damageDice),
      uses: [],
    },
  }
}

function checkMode({ rules, mode }: Attempt, at: Path): void {
  try {
    modeOf(rules, mode)
  } catch (error) {
    throw error instanceof Refusal ? refusalAt([...at, 'attempt', 'mode'], error.message) : error
  }
}

function checkTurner({ rules, turner }: Attempt, at: Path): void {
  const obstacle = whyCannotTurn(ruleSetOf(rules), turner)
  if (!obstacle) return
  const field = hasTurning(turner) && sumOf(turner.bonuses.level) < 0 ? ['bonuses', 'level'] : ['classes']
  throw refusalAt([...at, 'turner', ...field], obstacle)
}

function checkCreatures({ creatures }: Scenario, { rules, mode }: Attempt, at: Path): void {
  const dealsHitPoints = modeOf(rules, mode).damage?.kind === 'hit-points'
  const seen = new Set<string>()
  creatures.forEach(({ id, hp, conditions, turningCheck }, index) => {
    const refusal = (field: string, cause: string): Refusal =>
      refusalAt([...at, 'creatures', index, field], cause)
    if (seen.has(id))
      throw refusal('id', `${JSON.stringify(id)} is repeated. Each creature needs an id of its own.`)
    if (dealsHitPoints && hp === undefined)
      throw refusal('hp', `is required in mode "${mode}", but is missing.`)
    if (mode === 'dispel' && conditions?.includes('turned') && turningCheck === undefined)
      throw refusal('turningCheck', 'is required of a turned creature in mode "dispel", but is missing.')
    seen.add(id)
  })
}

function checkDice(attempt: Attempt, dice: TypedDice, at: Path): void {
  const ids = new Set(attempt.creatures.map(({ id }) => id))
  const stranger = Object.keys(dice.saves ?? {}).find((id) => !ids.has(id))
  if (stranger !== undefined) throw refusalAt([...at, 'dice', 'saves', stranger], 'no creature has this id.')
  const [problem] = diceProblems(diceNeeded(attempt), dice)
  if (!problem) return
  throw refusalAt(
    [...at, 'dice', ...(problem.id === undefined ? [problem.die] : ['saves', problem.id])],
    problem.message,
  )
}
