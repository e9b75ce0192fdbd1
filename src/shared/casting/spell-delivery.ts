import { buffNamed, effectOfBuff } from '../combat/buffs'
import { conditionNamed, effectNamed } from '../combat/conditions'
import type { Being } from '../combat/creatures'
import { parseDamageLine, rollDamage, writeDiceParts } from '../combat/damage/line'
import { figure } from '../combat/figure'
import type { Delivery } from '../combat/impacts/delivery'
import { parseDice } from '../dice/dice'
import type { Thrown, Tray } from '../dice/tray'
import type { Effect, TypedBonus } from '../model/effect'
import { LIMITS } from '../model/limits'
import type { Magic, SpellCase } from '../model/spell'
import { capitalised } from '../text/format'
import { atCasterLevel } from './by-level'
import { timerOf } from './lasting'
import type { Cast } from './prepare-cast'

interface Portion {
  /** The case that the target meets, if the spell has any. */
  chosen: SpellCase | undefined
  /** Several missiles on one target, or a critical hit, multiply the dice. */
  times: number
  /** Of the dice that all targets share. */
  sharedKey: string
}

/** What bears the spell's name while it lasts. */
export function effectOfMagic({ name, line }: Magic, casterLevel: number): Effect {
  return {
    ...effectNamed(capitalised(name)),
    note: atCasterLevel(line, casterLevel).slice(0, LIMITS.effectNote),
  }
}

function multiplied(damage: string, times: number): string {
  const line = parseDamageLine(damage)
  if (times === 1 || 'error' in line) return damage
  return writeDiceParts(
    line.value.parts.map(({ dice: { groups, bonus }, kinds }) => ({
      dice: {
        groups: groups.map(({ count, sides }) => ({ count: count * times, sides })),
        bonus: bonus * times,
      },
      kinds,
    })),
  )
}

/** A casting's figures for one target, as the rules of any other harm take them. `thrown` is what it rolled on the way. */
export function deliveryOf(
  cast: Cast,
  target: Being,
  portion: Portion,
  tray: Tray,
): { delivery: Delivery; thrown: Thrown[] } {
  const { magic, casterLevel, dc } = cast
  const { chosen, times, sharedKey } = portion
  const own = chosen ?? magic
  const at = (text: string): string => atCasterLevel(text, casterLevel)
  const thrown: Thrown[] = []

  let damage = multiplied(at(own.damage), times)
  const line = parseDamageLine(damage)
  if (magic.halfUntyped && 'value' in line) {
    const rolled = rollDamage(line.value.parts, tray, `${sharedKey}/whole`)
    thrown.push(...rolled.thrown)
    damage = rolled.parts
      .map(
        ({ amount, kinds }) =>
          `${Math.floor(amount / 2)} ${kinds.join(' ')} + ${Math.ceil(amount / 2)} untyped`,
      )
      .join(' + ')
  }

  const penalties = own.penalties.map(({ ability, dice }): TypedBonus => {
    const roll = tray.roll(`${sharedKey}/penalty/${ability}`, parseDice(at(dice)) ?? { groups: [], bonus: 0 })
    if (roll.thrown) thrown.push(roll.thrown)
    const score = figure(target, ability)
    const most = score.base === null ? Infinity : Math.max(0, score.value - 1)
    return { to: ability, value: -Math.min(most, roll.total), type: null, versus: null }
  })
  const bonuses = [...own.bonuses, ...penalties]
  const buff = bonuses.length === 0 ? buffNamed(own.buff) : undefined
  const timer = timerOf(at(own.duration || magic.lasts))
  const duration = timer ?? ''
  const marks = timer !== null && magic.on !== 'place' && !own.condition && !own.negativeLevels && !chosen
  const effect = buff
    ? effectOfBuff(buff, casterLevel)
    : (marks || bonuses.length > 0) && {
        ...effectOfMagic(magic, casterLevel),
        bonuses,
        eachTurn: magic.eachTurn,
      }

  const delivery: Delivery = {
    name: capitalised(magic.name),
    save: own.harmless ? null : own.save,
    dc: own.save ? dc : null,
    onSave: own.onSave,
    damage,
    healing: at(own.healing),
    temporaryHp: at(own.temporaryHp),
    abilityDamage: own.abilityDamage.map((harm) => ({ ...harm, dice: at(harm.dice) })),
    negativeLevels: at(own.negativeLevels),
    condition: own.condition,
    duration,
    ifSaved: own.ifSaved && {
      damage: at(own.ifSaved.damage),
      condition: own.ifSaved.condition,
      duration: timerOf(at(own.ifSaved.duration || magic.lasts)) ?? '',
    },
    afflictions: [
      ...(effect ? [{ affliction: { kind: 'effect', effect }, duration }] : []),
      ...(chosen?.also ?? []).map((each) => ({
        affliction: conditionNamed(capitalised(each.condition)),
        duration: timerOf(at(each.duration || magic.lasts)) ?? '',
      })),
    ],
    descriptors: own.descriptors,
    only: own.only,
    spares: own.spares,
    mostHitDice: own.mostHitDice,
    onset: magic.onset,
    secondary: magic.secondary,
    gains: magic.gains,
    note: at(magic.line),
    share: chosen?.half ? 0.5 : 1,
    leavesOneHp: magic.leavesOneHp,
    harmOnly: true,
    versus: magic.isSpell ? ['spells'] : [],
  }
  return { delivery, thrown }
}
