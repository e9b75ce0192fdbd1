import type { Character } from '../model/character'
import type { TypedBonus } from '../model/effect'
import type { BonusTarget } from '../model/figure-words'
import type { Monster } from '../model/monster'
import type { Condition, Vitals } from '../model/vitals'
import { CIRCUMSTANCES, GROUNDS, type Circumstance } from './circumstances'
import { conditionName, ruleOf } from './conditions'

/** All that a figure rests on. A `Being` is one. */
export interface Bearer {
  character: Character | null
  monster: Monster | null
  vitals: Vitals
  /** Its full hit points, before anything bears on them. Null where the player keeps the count. */
  baseHp: number | null
  /** It has not had its first turn yet, in a fight under way. */
  flatFooted: boolean
  /** The presets of the place where it stands. */
  site: readonly string[]
}

/** A bonus with where it comes from. */
export interface HeldBonus extends TypedBonus {
  name: string
  /** The same effect twice counts once. */
  family: string
}

/** As it reads in the working: "shaken", "Strength damage", "Bless". */
export function nameInWorking(condition: Condition): string {
  const name = conditionName(condition)
  return condition.effect || condition.ability ? name : name.toLowerCase()
}

function held(name: string, family: string, bonuses: readonly TypedBonus[]): HeldBonus[] {
  return bonuses.map((bonus) => ({ ...bonus, name, family }))
}

function bonusesOfConditions({ conditions }: Vitals): HeldBonus[] {
  const doses = new Map<string, HeldBonus>()
  const others = conditions.flatMap((condition) => {
    const { family, dose, bonuses = [] } = ruleOf(condition)
    const name = nameInWorking(condition)
    if (!dose) return held(name, family, bonuses)
    const { ability, amount } = condition
    const each = ability ? [{ to: ability, value: -1, type: null, versus: null }] : bonuses
    for (const bonus of held(name, name, each)) {
      const key = `${name} ${bonus.to}`
      doses.set(key, { ...bonus, value: (doses.get(key)?.value ?? 0) + bonus.value * (amount ?? 1) })
    }
    return []
  })
  return [...others, ...doses.values()]
}

export function bonusesOfCircumstances(circumstances: readonly Circumstance[]): HeldBonus[] {
  return circumstances.flatMap((name) => held(name, name, CIRCUMSTANCES[name].bonuses))
}

/** From its conditions, its spells and the site. */
export function bonusesOn({ vitals, site, monster }: Bearer): HeldBonus[] {
  const grounds = monster?.type === 'undead' ? site.flatMap((id) => GROUNDS.get(id) ?? []) : []
  return [
    ...bonusesOfConditions(vitals),
    ...grounds.flatMap(({ name, bonuses }) => held(name, name, bonuses)),
  ]
}

/** Those given to any of these targets, less the weaker of one effect held twice. */
export function bonusesTo(
  all: readonly HeldBonus[],
  targets: readonly BonusTarget[],
  versus: readonly string[] = [],
): HeldBonus[] {
  const strongest = new Map<string, HeldBonus>()
  for (const bonus of all) {
    if (!targets.includes(bonus.to) || (bonus.versus !== null && !versus.includes(bonus.versus))) continue
    const key = [bonus.family, bonus.to, bonus.type, bonus.versus, Math.sign(bonus.value)].join()
    if (Math.abs(bonus.value) >= Math.abs(strongest.get(key)?.value ?? 0)) strongest.set(key, bonus)
  }
  return [...strongest.values()]
}
