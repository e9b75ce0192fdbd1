import { BUFFS, buffNamed, effectOfBuff, type Buff } from '../combat/buffs'
import { classLevelsOf } from '../combat/class-levels'
import {
  conditionName,
  conditionNamed,
  PICKED_CONDITIONS,
  ruleOf,
  type Affliction,
} from '../combat/conditions'
import type { Being } from '../combat/creatures'
import type { Campaign } from '../model/campaign'
import type { OwnEffect } from '../model/effect'

/** A line in the list behind `C`. */
export interface ConditionChoice {
  label: string
  note: string
  affliction: Affliction
  /** Its figures follow the caster level. */
  buff?: Buff
  /** The DM's own, whose figures can be changed. */
  own?: OwnEffect
}

function choiceOf(affliction: Affliction, more: Partial<ConditionChoice> = {}): ConditionChoice {
  return { label: conditionName(affliction), note: ruleOf(affliction).help, affliction, ...more }
}

function buffChoice(buff: Buff): ConditionChoice {
  return choiceOf({ kind: 'effect', effect: effectOfBuff(buff, buff.casterLevel) }, { buff })
}

export function conditionChoices({ effects }: Campaign): ConditionChoice[] {
  const byAbility = PICKED_CONDITIONS.filter(({ ability }) => ability)
  return [
    ...effects.map((own) => choiceOf({ kind: 'effect', effect: own }, { own })),
    ...[...new Set(byAbility.map(({ kind }) => kind))].map((kind) => choiceOf({ kind })),
    ...PICKED_CONDITIONS.filter(({ ability }) => !ability).map((each) => choiceOf(each)),
    ...BUFFS.map(buffChoice),
    ...byAbility.map((each) => choiceOf(each)),
  ]
}

/** Another spelling of something known, or else a new effect of the DM's own. */
export function choiceNamed(typed: string): ConditionChoice {
  const affliction = conditionNamed(typed)
  if (!affliction.effect) return choiceOf(affliction)
  const buff = buffNamed(typed)
  if (buff) return buffChoice(buff)
  return choiceOf(affliction, { note: 'An effect of your own.', own: { ...affliction.effect, lasts: '' } })
}

/** That of whoever is up; failing that, the party's highest level. Never too low for the spell. */
export function likelyCasterLevel({ party }: Campaign, active: Being | undefined, buff: Buff): number {
  const own = active?.character ? classLevelsOf(active.character) : active?.monster?.casting[0]?.casterLevel
  return Math.max(buff.casterLevel, own || Math.max(0, ...party.map(classLevelsOf)))
}
