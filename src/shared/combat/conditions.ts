import type { Effect } from '../model/effect'
import { ABILITIES, ABILITY_NAMES, type Ability } from '../model/figure-words'
import type { Outcome } from '../model/rules'
import type { Condition, Vitals } from '../model/vitals'
import { capitalised } from '../text/format'
import { CONDITION_KINDS, CONDITION_RULES, type ConditionKind, type ConditionRule } from './condition-kinds'
import { wordEffect } from './effect-words'

/** What a condition is, apart from who bears it and for how long. */
export type Affliction = Pick<Condition, 'kind'> &
  Partial<Pick<Condition, 'effect' | 'amount' | 'ability' | 'cornered'>>

export interface NamedRule extends ConditionRule {
  label: string
  family: string
}

function named(kind: string, rule: ConditionRule): NamedRule {
  return { label: capitalised(kind), family: kind, ...rule }
}

const RULES = new Map<string, NamedRule>(
  CONDITION_KINDS.map((kind) => [kind, named(kind, CONDITION_RULES[kind])]),
)

function ruleOfEffect(effect: Effect): NamedRule {
  const { name, bonuses, defences, eachTurn } = effect
  const worth = bonuses.reduce((sum, { value }) => sum + Math.sign(value), defences ? 1 : 0)
  return {
    label: name,
    family: name.toLowerCase(),
    help: wordEffect(effect),
    bonuses,
    eachTurn,
    helpful: worth > 0,
    unseen: worth > 0,
  }
}

export function ruleOf({ kind, effect, cornered }: Affliction): NamedRule {
  if (effect) return ruleOfEffect(effect)
  return RULES.get(cornered ? 'cornered' : kind) ?? named(kind, { help: '' })
}

/** The condition that a turning's outcome leaves, if any. */
export function kindLeftBy(outcome: Outcome): ConditionKind | undefined {
  return CONDITION_KINDS.find((kind) => CONDITION_RULES[kind].outcome === outcome)
}

export function effectNamed(name: string): Effect {
  return { name, note: '', bonuses: [], defences: null, eachTurn: '', descriptors: [] }
}

/** Those that the DM picks from. Damage and drain come once for each ability. */
export const PICKED_CONDITIONS: readonly Affliction[] = CONDITION_KINDS.flatMap((kind): Affliction[] => {
  const { unlisted, lowersScore } = CONDITION_RULES[kind]
  return unlisted ? [] : lowersScore ? ABILITIES.map((ability) => ({ kind, ability })) : [{ kind }]
})

/** What a name means: "Paralysed", "Str damage". Any other is an effect with no figures. */
export function conditionNamed(typed: string): Affliction {
  const name = typed.trim().toLowerCase()
  const known = PICKED_CONDITIONS.find((each) =>
    [
      conditionName(each).toLowerCase(),
      each.kind.replace('ability', each.ability ?? ''),
      ...(ruleOf(each).spellings ?? []),
    ].includes(name),
  )
  return known ?? { kind: 'effect', effect: effectNamed(typed.trim()) }
}

/** "Shaken", "Strength drain". */
export function conditionName(condition: Affliction): string {
  const { label } = ruleOf(condition)
  return condition.ability ? label.replace('Ability', ABILITY_NAMES[condition.ability]) : label
}

/** "Shaken", "Negative levels 2". */
export function conditionLabel(condition: Affliction): string {
  const name = conditionName(condition)
  return typeof condition.amount === 'number' ? `${name} ${condition.amount}` : name
}

export function conditionOf(vitals: Vitals, kind: ConditionKind): Condition | undefined {
  return vitals.conditions.find((condition) => condition.kind === kind)
}

/** All its doses of one kind, added up. */
export function dosesOf(vitals: Vitals, kind: ConditionKind, ability: Ability | null = null): number {
  return vitals.conditions.reduce(
    (sum, each) => sum + (each.kind === kind && each.ability === ability ? (each.amount ?? 1) : 0),
    0,
  )
}

/** Less a lesser degree of fear or fatigue, which waits for the greater to end. */
export function conditionsInForce({ conditions }: Vitals): Condition[] {
  return conditions.filter((condition) => {
    const { family, rung } = ruleOf(condition)
    return (
      !rung || !conditions.map(ruleOf).some((other) => other.family === family && (other.rung ?? 0) > rung)
    )
  })
}

/** The id of the turner who commands it. */
export function commanderOf(vitals: Vitals): string | undefined {
  return conditionOf(vitals, 'commanded')?.turning?.turnerId
}

/** Removes from a draft those that match, and returns them. */
export function dropConditions(vitals: Vitals, matches: (condition: Condition) => boolean): Condition[] {
  const dropped = vitals.conditions.filter(matches)
  if (dropped.length > 0) vitals.conditions = vitals.conditions.filter((each) => !dropped.includes(each))
  return dropped
}
