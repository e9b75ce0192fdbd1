import { rollOf, setUp, type Attempt } from '../turning'
import { FACES, isImmune, isTargeted, type Subject } from './card-rows'

/** A mode that rolls the check alone, and so needs a scale in place of a table. */
export interface Bolstering {
  label: string
  /** From `face` up to the next step, creatures count as `weight` Hit Dice. */
  steps: { face: number; weight: number }[]
  /** Their own weights, which a step must exceed. */
  creatures: { name: string; weight: number }[]
}

export function bolsteringOf(attempt: Attempt, subjects: Subject[]): Bolstering | null {
  const setup = setUp(attempt)
  const { mode, ruleSet, rulings } = setup
  const steps = FACES.flatMap((face) => (mode.reach ? { face, weight: mode.reach(rollOf(setup, face)) } : []))
  if (setup.damage || steps.length === 0) return null
  return {
    label: mode.label,
    steps: steps.filter(({ weight }, index) => weight !== steps[index - 1]?.weight),
    creatures: subjects
      .filter((subject) => isTargeted(setup, subject) && !isImmune(setup, subject))
      .map(({ name, creature }) => ({ name, weight: ruleSet.weight(creature, rulings).value })),
  }
}
