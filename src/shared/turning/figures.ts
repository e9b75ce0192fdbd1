import { LIMITS } from '../model/limits'
import type { Turner } from './attempt'
import type { DamageRule, RuleSet } from './rule-set'
import { sumOf, totalOf, type Part, type Total } from '../combat/totals'

export const MOST_BONUS_DICE = 100

export function charismaModifier(score: number): number {
  return Math.floor((score - 10) / 2)
}

/** What each class gives to the turning level. */
export function classParts({ cleric, paladin, blackguard }: Turner['classes']): Part[] {
  return [
    { label: 'cleric', value: cleric },
    { label: `paladin (${paladin} − 3)`, value: Math.max(0, paladin - 3) },
    { label: `blackguard (${blackguard} − 2)`, value: Math.max(0, blackguard - 2) },
  ]
}

/** Whether the classes grant turning at all. No bonus makes up for that. */
export function hasTurning({ classes }: Pick<Turner, 'classes'>): boolean {
  return sumOf(classParts(classes)) > 0
}

function improvedTurning(ruleSet: RuleSet, turner: Turner, slot: RuleSet['improvedTurning']): Part {
  return {
    label: 'Improved Turning',
    value: turner.improvedTurning && ruleSet.improvedTurning === slot ? 1 : 0,
  }
}

export function levelOf(ruleSet: RuleSet, turner: Turner): Total {
  if (!hasTurning(turner)) return totalOf([])
  return totalOf([
    ...classParts(turner.classes),
    improvedTurning(ruleSet, turner, 'level'),
    ...turner.bonuses.level,
  ])
}

/** A sentence, or null for a turner who can. */
export function whyCannotTurn(ruleSet: RuleSet, turner: Turner): string | null {
  const { name, classes, bonuses } = turner
  if (!hasTurning(turner))
    return `${name} cannot turn: that takes 1 level of cleric, 4 of paladin or 3 of blackguard.`
  const level = levelOf(ruleSet, turner).value
  if (level < 1) return `${name} cannot turn: penalties bring the turning level below 1.`
  if (classes.cleric + classes.paladin + classes.blackguard > LIMITS.level)
    return `${name} has more class levels than the limit of ${LIMITS.level}.`
  if (sumOf(bonuses.level) > LIMITS.level)
    return `${name} has level bonuses past the limit of ${LIMITS.level}.`
  if (sumOf(bonuses.damageDice) > MOST_BONUS_DICE)
    return `${name} has more bonus dice than the limit of ${MOST_BONUS_DICE}.`
  return null
}

/** All that is added to the d20. */
export function checkBonusOf(ruleSet: RuleSet, turner: Turner): Total {
  return totalOf([
    { label: 'level', value: ruleSet.levelInCheck ? levelOf(ruleSet, turner).value : 0 },
    { label: 'Charisma', value: charismaModifier(turner.charisma) },
    improvedTurning(ruleSet, turner, 'check'),
    ...turner.bonuses.check,
  ])
}

/** A mode's damage for one turner: `dice` d6 + `bonus`, and no less than `least`. */
export interface Damage extends Pick<DamageRule, 'kind' | 'least'> {
  dice: number
  bonus: Total
}

export function damageOf(rule: DamageRule, turner: Turner, level: number): Damage {
  return {
    kind: rule.kind,
    least: rule.least,
    dice: rule.dice(level) + Math.max(0, sumOf(turner.bonuses.damageDice)),
    bonus: totalOf([...rule.parts(level, charismaModifier(turner.charisma)), ...turner.bonuses.damage]),
  }
}

/** The budget or the hit points, once the dice have fallen. */
export function amountOf(damage: Damage | null, rolled: number): number {
  return damage ? Math.max(damage.least, rolled + damage.bonus.value) : 0
}
