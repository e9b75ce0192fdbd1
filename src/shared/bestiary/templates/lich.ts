import { Attack } from '../../model/monster'
import { leadingWith, plainBonus } from './attacks'
import { trait, wrongType } from './figures'
import { charismaDc, gaining, madeEvil, risen } from './risen'
import type { Template } from './template'

const LEAST_CASTER_LEVEL = 11
const NATURAL_ARMOR = 5
const QUALITIES = ['DR 15/bludgeoning and magic', 'immunity to cold, electricity, and polymorph']

export const lich: Template = {
  name: 'Lich',
  asks: ['casterLevel', 'naturalArmor'],
  obstacle: (base, { casterLevel }) =>
    wrongType(base, ['humanoid']) ??
    (casterLevel < LEAST_CASTER_LEVEL
      ? `Its caster level is ${casterLevel}, and must be ${LEAST_CASTER_LEVEL} or more.`
      : null),
  changes(base, { naturalArmor }) {
    const armor = Math.max(0, NATURAL_ARMOR - naturalArmor)
    const undead = risen(base, { int: 2, wis: 2, cha: 2 }, armor, QUALITIES)
    const dc = charismaDc(undead)
    const touch = Attack.parse({
      name: 'Touch',
      bonuses: [plainBonus(undead, 'str')],
      range: 'melee touch',
      damage: '1d8+5',
      rider: 'plus paralysis',
    })
    return {
      ...undead,
      ...madeEvil(undead),
      ...leadingWith(undead, [touch]),
      ...gaining(undead, [
        trait('damaging touch', 'once a round, against the living; a save halves it', 'will', dc),
        trait('fear aura', 'those of under 5 HD within 60 ft. suffer the fear spell', 'will', dc),
        trait('paralyzing touch', 'lasts until it is cured', 'fort', dc),
      ]),
      name: `Lich ${base.name}`,
    }
  },
}
