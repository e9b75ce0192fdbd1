import { modifierOf } from '../combat/scores'
import { sumOf, totalOf, type Part, type Total } from '../combat/totals'
import type { Dice } from '../dice/dice'
import { LIMITS } from '../model/limits'
import { RULE_LIMITS } from '../model/rule-limits'
import { counted, listed } from '../text/format'
import type { Turner } from './attempt'
import { pooled } from './formula/formula'
import { termsIn } from './formula/parse'
import { CHECK_TERMS, TARGET_TERMS, turnerScope, type Scope } from './formula/terms'
import type { AmountRule, ModeRule, RuleSet, TurningSave } from './rule-set'

export const MOST_BONUS_DICE = 100
export const TURNING_CLASSES = ['cleric', 'paladin', 'blackguard'] as const

const BONUS_DIE = 6

/** What each class gives to the turning level. */
function classParts({ classes }: RuleSet, levels: Turner['classes']): Part[] {
  return TURNING_CLASSES.flatMap((name) => {
    const rule = classes[name]
    if (!rule || levels[name] < rule.from) return []
    const working = `(${levels[name]} ${rule.offset < 0 ? '−' : '+'} ${Math.abs(rule.offset)})`
    return {
      label: rule.offset === 0 ? name : `${name} ${working}`,
      value: Math.max(0, levels[name] + rule.offset),
    }
  })
}

/** Whether the classes grant turning at all. No bonus makes up for that. */
export function hasTurning(ruleSet: RuleSet, { classes }: Pick<Turner, 'classes'>): boolean {
  return sumOf(classParts(ruleSet, classes)) > 0
}

function improvedTurning({ improvedTurning: { adds, to } }: RuleSet, turner: Turner, slot: typeof to): Part {
  return { label: 'Improved Turning', value: turner.improvedTurning && to === slot ? adds : 0 }
}

export function turningLevelOf(ruleSet: RuleSet, turner: Turner): Total {
  if (!hasTurning(ruleSet, turner)) return totalOf([])
  return totalOf([
    ...classParts(ruleSet, turner.classes),
    improvedTurning(ruleSet, turner, 'level'),
    ...turner.bonuses.level,
  ])
}

export function scopeOfTurner(ruleSet: RuleSet, turner: Turner): Scope {
  return turnerScope(Math.max(0, turningLevelOf(ruleSet, turner).value), modifierOf(turner.charisma))
}

/** "1 level of cleric, 4 of paladin or 3 of blackguard". */
function levelsNeeded({ classes }: RuleSet): string {
  const needs = TURNING_CLASSES.filter((name) => classes[name]).map((name, index) => {
    const levels = Math.max(classes[name]!.from, 1 - classes[name]!.offset)
    return `${index === 0 ? counted(levels, 'level') : levels} of ${name}`
  })
  return listed(needs, 'or')
}

/** The most that the dice of any one of its formulas can show. */
function highestThrow({ modes }: RuleSet, scope: Scope): number {
  const formulas = modes.flatMap(({ amount, consequences }) => [
    amount?.formula,
    ...consequences.map(({ lasts }) => lasts),
  ])
  const groups = formulas.map((formula) =>
    formula && typeof formula === 'object' ? formula.dice(scope) : [],
  )
  return Math.max(0, ...groups.map((each) => each.reduce((sum, { count, sides }) => sum + count * sides, 0)))
}

/** A sentence, or null for a turner who can. */
export function whyCannotTurn(ruleSet: RuleSet, turner: Turner): string | null {
  const { name, classes, bonuses } = turner
  const [problem] = ruleSet.problems
  if (problem) return `${ruleSet.name} has a fault, which its workshop shows: ${problem.message}`
  if (!hasTurning(ruleSet, turner)) return `${name} cannot turn: that takes ${levelsNeeded(ruleSet)}.`
  const scope = scopeOfTurner(ruleSet, turner)
  if (scope.level < 1) return `${name} cannot turn: penalties bring the turning level below 1.`
  if (classes.cleric + classes.paladin + classes.blackguard > LIMITS.level)
    return `${name} has more class levels than the limit of ${LIMITS.level}.`
  if (sumOf(bonuses.level) > LIMITS.level)
    return `${name} has level bonuses past the limit of ${LIMITS.level}.`
  if (sumOf(bonuses.damageDice) > MOST_BONUS_DICE)
    return `${name} has more bonus dice than the limit of ${MOST_BONUS_DICE}.`
  if (highestThrow(ruleSet, scope) > RULE_LIMITS.diceTotal)
    return `${name} would roll dice that can total more than the limit of ${RULE_LIMITS.diceTotal}.`
  return null
}

function bonusesToCheck(ruleSet: RuleSet, turner: Turner): Part[] {
  return [improvedTurning(ruleSet, turner, 'check'), ...turner.bonuses.check]
}

/** All that is added to the d20. */
export function checkBonusOf(ruleSet: RuleSet, { gate }: ModeRule, turner: Turner): Total {
  return totalOf(
    gate ? [...gate.check.parts(scopeOfTurner(ruleSet, turner)), ...bonusesToCheck(ruleSet, turner)] : [],
  )
}

/** All that is added to the rule's own save DC. With no check to take them, that includes the check's bonuses. */
export function dcBonusOf(ruleSet: RuleSet, { gate }: ModeRule, turner: Turner): Total {
  return totalOf([
    improvedTurning(ruleSet, turner, 'saveDc'),
    ...(gate ? [] : bonusesToCheck(ruleSet, turner)),
  ])
}

/** In a mode with no check, where one DC serves for every creature. */
export function sharedSaveDc(
  ruleSet: RuleSet,
  mode: ModeRule,
  turner: Turner,
): (Total & { save: TurningSave }) | null {
  const { gate, save } = mode
  if (gate || !save || TARGET_TERMS.some((term) => save.dc.terms.has(term))) return null
  const parts = [...save.dc.parts(scopeOfTurner(ruleSet, turner)), ...dcBonusOf(ruleSet, mode, turner).parts]
  return { ...totalOf(parts), save: save.kind }
}

/** A mode's amount for one turner: `dice` + `bonus` + whatever rests on the check, and no less than `least`. */
export interface Amount extends AmountRule {
  dice: Dice['groups']
  bonus: Total
  /** The things added that rest on the check, as the rule writes them: "+ margin". */
  byCheck: string[]
  /** Those of `bonus` that are not the rule's own. */
  added: Part[]
}

export function turningAmountOf(
  ruleSet: RuleSet,
  { amount, greater: sun }: ModeRule,
  turner: Turner,
  greater: boolean = false,
): Amount | null {
  if (!amount) return null
  const scope = scopeOfTurner(ruleSet, turner)
  const { formula } = amount
  const flat = formula.addends.filter(({ sides }) => sides === null)
  const waits = flat.map(({ value }) => termsIn(value).some((term) => CHECK_TERMS.includes(term)))
  const added = [
    { label: 'Sun domain', value: (greater && sun?.adds?.whole(scope)) || 0 },
    improvedTurning(ruleSet, turner, 'amount'),
    ...turner.bonuses.damage,
  ]
  return {
    ...amount,
    dice: pooled([...formula.dice(scope), { count: sumOf(turner.bonuses.damageDice), sides: BONUS_DIE }]),
    bonus: totalOf([...formula.parts(scope).filter((_, index) => !waits[index]), ...added]),
    byCheck: flat
      .filter((_, index) => waits[index])
      .map(({ sign, text }) => `${sign < 0 ? '−' : '+'} ${text}`),
    added,
  }
}

/** All that is added to its dice, once the check is known. */
export function amountPartsOf({ formula, added }: Amount, scope: Scope): Part[] {
  return [...formula.parts(scope), ...added]
}
