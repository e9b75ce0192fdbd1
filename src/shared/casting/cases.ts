import { spellKey } from '../bestiary/spells/names'
import { hitDiceOfBearer } from '../combat/class-levels'
import type { Being } from '../combat/creatures'
import { natureOf } from '../combat/damage/harm'
import { alignmentsOf } from '../combat/figure'
import { kindsOf } from '../model/monster-kinds'
import type { SpellCase } from '../model/spell'

export interface CaseFacts {
  isAlly: boolean
  /** It was picked before any other. */
  isFirst: boolean
  casterLevel: number
}

/** All that a case can ask of a target. A character's alignment is not kept, and is taken to be good. */
function wordsFor(target: Being, { isAlly, isFirst }: CaseFacts): Set<string> {
  const { monster, vitals } = target
  const scores = Object.values(monster?.abilities ?? {})
  return new Set([
    natureOf(target),
    isAlly ? 'ally' : 'foe',
    ...(isFirst ? ['first'] : []),
    ...(monster ? [...kindsOf(monster), ...alignmentsOf(target)] : ['humanoid', 'good']),
    ...(monster?.abilities.int === null && scores.some((score) => score !== null) ? ['mindless'] : []),
    ...vitals.conditions.flatMap(({ effect }) =>
      effect ? `under-${spellKey(effect.name).replaceAll(' ', '-')}` : [],
    ),
  ])
}

/** The first that fits, or else the last. */
export function caseFor(cases: readonly SpellCase[], target: Being, facts: CaseFacts): SpellCase | undefined {
  const words = wordsFor(target, facts)
  const hitDice = hitDiceOfBearer(target) ?? 1
  const fits = ({ kinds, upToHitDice, upToHp, underLevelBy }: SpellCase): boolean =>
    (kinds.length === 0 || kinds.some((kind) => kind.split(' ').every((word) => words.has(word)))) &&
    hitDice <= (upToHitDice ?? Infinity) &&
    (target.hp ?? 0) <= (upToHp ?? Infinity) &&
    facts.casterLevel - hitDice >= (underLevelBy ?? -Infinity)
  return cases.find(fits) ?? cases.at(-1)
}
