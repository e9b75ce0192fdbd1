import type * as z from 'zod'
import type { Monster } from '../../model/monster'
import { Power } from '../../model/power'
import { bonusSpells } from '../classes/slots'
import { readDefences } from '../notation/read-defences'
import { damageWith, isRanged, mapAttacks, withBonus } from './attacks'
import { modifierOrNone, shifted, trait, undeadHitPoints, type Abilities } from './figures'

type Gains = Partial<Record<keyof Abilities, number>>

/** What ghosts, liches and vampires share: they keep their Hit Dice, base attack, base saves and powers. */
export function risen(base: Monster, gains: Gains, naturalArmor: number, qualities: string[]): Monster {
  const raised = (name: keyof Abilities): number | null => shifted(base.abilities[name], gains[name] ?? 0)
  const abilities = {
    str: raised('str'),
    dex: raised('dex'),
    con: null,
    int: raised('int'),
    wis: raised('wis'),
    cha: raised('cha'),
  }
  // Every gain is even, so a modifier rises by half of it even where the score is not given.
  const rise = (name: keyof Abilities): number => (gains[name] ?? 0) / 2
  const darkvision = base.qualities.some(({ name }) => /^darkvision/i.test(name)) ? [] : ['darkvision 60 ft.']
  const toughness = base.feats.split(', ').filter((feat) => feat === 'Toughness').length
  return {
    ...base,
    ...undeadHitPoints(base.hitDice, 3 * toughness),
    ...mapAttacks(base, (attack) => ({
      ...withBonus(attack, rise(isRanged(attack) ? 'dex' : 'str')),
      damage: damageWith(attack, base.abilities, abilities),
    })),
    type: 'undead',
    subtypes: [`augmented ${base.type}`, ...base.subtypes],
    initiative: shifted(base.initiative, rise('dex')),
    ac: {
      total: shifted(base.ac.total, rise('dex') + naturalArmor),
      touch: shifted(base.ac.touch, rise('dex')),
      flatFooted: shifted(base.ac.flatFooted, naturalArmor),
    },
    grapple: shifted(base.grapple, rise('str')),
    ...readDefences(
      [...base.qualities, ...[...darkvision, ...qualities, 'undead traits'].map((name) => trait(name))],
      base.defences,
    ),
    saves: {
      fort: shifted(base.saves.fort, -modifierOrNone(base.abilities.con)),
      ref: shifted(base.saves.ref, rise('dex')),
      will: shifted(base.saves.will, rise('wis')),
    },
    abilities,
    casting: base.casting.map((casting) => {
      const [before, after] = [base.abilities, abilities].map((scores) =>
        modifierOrNone(scores[casting.ability]),
      )
      return {
        ...casting,
        dcBase: shifted(casting.dcBase, rise(casting.ability)),
        slots: casting.slots.map(
          (slots, level) => slots && slots + bonusSpells(after!, level) - bonusSpells(before!, level),
        ),
        spells: casting.spells.map((spell) => ({ ...spell, dc: shifted(spell.dc, rise(casting.ability)) })),
      }
    }),
    spellLike: base.spellLike.map((ability) => ({ ...ability, dc: shifted(ability.dc, rise('cha')) })),
    challengeRating: base.challengeRating === null ? null : Math.floor(base.challengeRating) + 2,
    turnResistance: 4,
    turning: base.turning && { ...base.turning, charisma: base.turning.charisma + (gains.cha ?? 0) },
  }
}

/** A lich or a vampire is evil, and channels negative energy. */
export function madeEvil({ alignment, turning }: Monster): Pick<Monster, 'alignment' | 'turning'> {
  return {
    alignment: /evil/i.test(alignment) ? alignment : 'Any evil',
    turning: turning && { ...turning, energy: 'negative' },
  }
}

export function charismaDc({ hitDice, abilities }: Monster): number {
  return 10 + Math.floor(hitDice / 2) + modifierOrNone(abilities.cha)
}

export type NewPower = z.input<typeof Power>

/** Each is also named among its special attacks, as in a printed stat block. */
export function gaining(monster: Monster, gained: NewPower[]): Pick<Monster, 'specialAttacks' | 'powers'> {
  const powers = gained.map((power) => Power.parse(power))
  const named = powers.map(({ name, save, dc }) => trait(name.toLowerCase(), '', save, dc))
  return { specialAttacks: [...monster.specialAttacks, ...named], powers: [...monster.powers, ...powers] }
}
