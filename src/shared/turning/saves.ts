import type { Creature } from './attempt'
import type { Roll, RuleSet } from './rule-set'

export function getsSave({ save }: RuleSet, creature: Creature): boolean {
  return save !== null && creature.kinds.some((kind) => save.kinds.includes(kind))
}

/** Null for a creature that gets no save. */
export function saveDcOf(ruleSet: RuleSet, creature: Creature, roll: Roll): number | null {
  return getsSave(ruleSet, creature) ? ruleSet.save!.dc(roll) : null
}

export function makesSave(face: number, will: number, dc: number): boolean {
  return face === 20 || (face !== 1 && face + will >= dc)
}
