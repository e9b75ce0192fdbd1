import { averageOf, formatDice, parseDice } from '../../dice/dice'
import type { Ability } from '../../model/figure-words'
import type { Monster } from '../../model/monster'
import type { Power } from '../../model/power'
import { damageWith, isRanged, mapAttacks, withBonus } from '../templates/attacks'
import { modifierOrNone, shifted, type Abilities } from '../templates/figures'

type WithDc = Pick<Power, 'name' | 'dc'>

/** A stat block with other scores, and all that rests on them moved. */
export function rescored(base: Monster, abilities: Abilities, racialHitDice: number): Monster {
  const rise = (ability: Ability): number =>
    modifierOrNone(abilities[ability]) - modifierOrNone(base.abilities[ability])
  const penalty = ({ dex }: Abilities): number => Math.min(0, modifierOrNone(dex))
  const finesse = /weapon finesse/i.test(base.feats) || base.abilities.str === null
  const dice = parseDice(base.hitPointDice)
  const moreHp = rise('con') * Math.ceil(base.hitDice)

  // A stat block does not say which ability a DC rests on, so it is the one that gives that DC.
  const harder = <Each extends WithDc>(each: Each): Each => {
    const kind = base.powers.find(({ name }) => name.toLowerCase() === each.name.toLowerCase())?.kind
    const likely: Ability[] = kind === 'Ex' ? ['con', 'str', 'cha'] : ['cha', 'con', 'str']
    const ability = likely.find((candidate) =>
      [racialHitDice, base.hitDice].some(
        (hitDice) =>
          base.abilities[candidate] !== null &&
          each.dc === 10 + Math.floor(hitDice / 2) + modifierOrNone(base.abilities[candidate]),
      ),
    )
    return ability ? { ...each, dc: shifted(each.dc, rise(ability)) } : each
  }

  return {
    ...base,
    ...mapAttacks(base, (attack) => ({
      ...withBonus(attack, rise(isRanged(attack) || finesse ? 'dex' : 'str')),
      damage: damageWith(attack, base.abilities, abilities),
    })),
    abilities,
    hitPointDice: dice ? formatDice({ ...dice, bonus: dice.bonus + moreHp }) : base.hitPointDice,
    hp: shifted(base.hp ?? (dice && averageOf(dice)), moreHp),
    initiative: shifted(base.initiative, rise('dex')),
    ac: {
      total: shifted(base.ac.total, rise('dex')),
      touch: shifted(base.ac.touch, rise('dex')),
      flatFooted: shifted(base.ac.flatFooted, penalty(abilities) - penalty(base.abilities)),
    },
    grapple: shifted(base.grapple, rise('str')),
    saves: {
      fort: shifted(base.saves.fort, rise('con')),
      ref: shifted(base.saves.ref, rise('dex')),
      will: shifted(base.saves.will, rise('wis')),
    },
    specialAttacks: base.specialAttacks.map(harder),
    powers: base.powers.map(harder),
    spellLike: base.spellLike.map((ability) => ({ ...ability, dc: shifted(ability.dc, rise('cha')) })),
  }
}
