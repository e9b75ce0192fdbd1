import { Attack } from '../../model/monster'
import { leadingWith, plainBonus } from './attacks'
import { wrongType } from './figures'
import { charismaDc, gaining, madeEvil, risen } from './risen'
import { skillsWith } from './skills'
import type { Template } from './template'

const LEAST_CASTER_LEVEL = 11
const NATURAL_ARMOR = 5
const SKILLS = { Hide: 8, Listen: 8, 'Move Silently': 8, Search: 8, 'Sense Motive': 8, Spot: 8 }
const QUALITIES = ['DR 15/bludgeoning and magic', 'immunity to cold, electricity, and polymorph']

export const lich: Template = {
  name: 'Lich',
  asks: ['casterLevel', 'naturalArmor'],
  obstacle: (base, { casterLevel }) =>
    wrongType(base, ['humanoid']) ??
    (casterLevel < LEAST_CASTER_LEVEL
      ? `Its caster level is ${casterLevel}, and must be ${LEAST_CASTER_LEVEL} or more.`
      : null),
  changes(base, { casterLevel, naturalArmor }) {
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
        {
          name: 'Damaging touch',
          kind: 'Su',
          touch: 'melee touch',
          attackBonus: touch.bonuses[0],
          save: 'will',
          dc,
          onSave: 'half',
          damage: '1d8+5 negative',
          only: ['living'],
          note: 'once a round',
        },
        {
          name: 'Fear aura',
          kind: 'Su',
          trigger: 'seeing it',
          area: { shape: 'burst', feet: 60 },
          save: 'will',
          dc,
          condition: 'panicked',
          duration: `${casterLevel} rounds`,
          ifSaved: { condition: 'shaken', duration: '1 round' },
          descriptors: ['fear', 'mind-affecting'],
          mostHitDice: 4,
        },
        {
          name: 'Paralyzing touch',
          kind: 'Su',
          trigger: 'touch',
          follows: ['touch'],
          save: 'fort',
          dc,
          condition: 'paralyzed',
          only: ['living'],
          note: 'lasts until it is cured',
        },
      ]),
      skills: skillsWith(base, undead, SKILLS),
      name: `Lich ${base.name}`,
    }
  },
}
