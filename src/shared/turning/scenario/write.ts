import { targetOf, type Attempt, type AttemptDice, type Target } from '../attempt'
import { ownUsesOf, mostUsesOf } from '../pools'
import { ruleSetOf } from '../rule-sets'
import { rulingsInForce, rulingsOf } from '../rulings'
import { sumOf } from '../../combat/totals'
import { rulesFileOf } from './rules-text'
import type { ScenarioCreature, ScenarioFile } from './format'

/** An attempt as a scenario that replays to the same result. Without dice, a replay rolls its own. */
export function toScenario(attempt: Attempt, dice?: AttemptDice, name?: string): ScenarioFile {
  const { rules, mode, greater, skipAffected } = attempt
  const inForce = rulingsInForce(rules, attempt.rulings)
  const saves = attempt.creatures.filter(({ id }) => dice && Object.hasOwn(dice.saves, id))
  return {
    name,
    rules: typeof rules === 'string' ? rules : rulesFileOf(rules),
    rulings: Object.fromEntries(rulingsOf(rules).map(({ id }) => [id, inForce[id]])),
    turner: writeTurner(attempt),
    attempt: { mode, greater, skipAffected },
    creatures: attempt.creatures.map(writeCreature),
    dice: dice && {
      check: dice.check ?? undefined,
      rounds: dice.rounds,
      damage: dice.damage ?? undefined,
      saves: saves.length ? Object.fromEntries(saves.map(({ id }) => [id, dice.saves[id]!])) : undefined,
    },
  }
}

/** The text of a scenario file. */
export function scenarioText(attempt: Attempt, dice?: AttemptDice, name?: string): string {
  return `${JSON.stringify(toScenario(attempt, dice, name), null, 2)}\n`
}

function writeTurner({ rules, turner }: Attempt): ScenarioFile['turner'] {
  const { name, classes, charisma, improvedTurning, extraTurning, bonuses, targets, commanded } = turner
  const uses = mostUsesOf(rules, turner).value
  return {
    name,
    classes,
    charisma,
    improvedTurning,
    extraTurning,
    bonuses: {
      level: sumOf(bonuses.level),
      check: sumOf(bonuses.check),
      damage: sumOf(bonuses.damage),
      damageDice: Math.max(0, sumOf(bonuses.damageDice)) || undefined,
    },
    targets: targets ?? undefined,
    commanded: commanded || undefined,
    uses: uses === ownUsesOf(ruleSetOf(rules), turner).value ? undefined : uses,
  }
}

/** Leaves out what has its default, to keep the file readable. */
function writeCreature(creature: Target): ScenarioCreature {
  const { id, hitDice, distance, hp, conditions, turningCheck } = creature
  const plain: Record<string, unknown> = { ...targetOf({ id, hitDice }) }
  const particular = Object.entries(creature).filter(
    ([key, value]) => key in plain && JSON.stringify(value) !== JSON.stringify(plain[key]),
  )
  const turned = conditions.includes('turned') ? { turningCheck } : {}
  return { id, ...Object.fromEntries(particular), hitDice, distance, hp, ...turned }
}
