import { leadingWith, naturalAttack } from './attacks'
import { shifted, slamDice, wrongType } from './figures'
import { charismaDc, gaining, madeEvil, risen, type NewPower } from './risen'
import { skillsWith } from './skills'
import type { Template } from './template'

const GAINS = { str: 6, dex: 4, int: 2, wis: 2, cha: 4 }
const QUALITIES = [
  'DR 10/silver and magic',
  'fast healing 5',
  'resistance to cold 10 and electricity 10',
  'alternate form',
  'gaseous form',
  'spider climb',
  'vulnerability to sunlight and running water',
]
const FEATS = ['Alertness', 'Combat Reflexes', 'Dodge', 'Improved Initiative', 'Lightning Reflexes']

const RACIAL_SKILL = 8

function powersOf(dc: number): NewPower[] {
  return [
    {
      name: 'Blood drain',
      kind: 'Ex',
      trigger: 'each round of a pin',
      abilityDamage: [{ ability: 'con', dice: '1d4', drain: true }],
      only: ['living'],
      gains: 5,
    },
    {
      name: 'Children of the night',
      kind: 'Su',
      perDay: 1,
      note: '1d6+1 rat swarms, 1d4+1 bat swarms or 3d6 wolves come in 2d6 rounds, and serve for an hour',
    },
    {
      name: 'Create spawn',
      kind: 'Su',
      note: 'a humanoid that it drains to death rises in 1d4 days, under its command',
    },
    {
      name: 'Dominate',
      kind: 'Su',
      range: 30,
      save: 'will',
      dc,
      condition: 'dominated',
      duration: '12 days',
      descriptors: ['mind-affecting'],
      only: ['humanoid'],
    },
    {
      name: 'Energy drain',
      kind: 'Su',
      trigger: 'slam',
      follows: ['slam'],
      save: 'fort',
      dc,
      onSave: 'later',
      negativeLevels: '2',
      note: 'once a round',
    },
  ]
}

export const vampire: Template = {
  name: 'Vampire',
  asks: [],
  obstacle: (base) => wrongType(base, ['humanoid', 'monstrous humanoid']),
  changes(base) {
    const undead = risen(base, GAINS, 6, QUALITIES)
    const newFeats = FEATS.filter((feat) => !base.feats.toLowerCase().includes(feat.toLowerCase()))
    const alert = RACIAL_SKILL + (newFeats.includes('Alertness') ? 2 : 0)
    const slam = { ...naturalAttack(undead, 'Slam', slamDice(base), 1.5), rider: 'plus energy drain' }
    return {
      ...undead,
      ...madeEvil(undead),
      ...leadingWith(undead, [slam]),
      ...gaining(undead, powersOf(charismaDc(undead))),
      name: `Vampire ${base.name}`,
      initiative: shifted(undead.initiative, newFeats.includes('Improved Initiative') ? 4 : 0),
      saves: {
        ...undead.saves,
        ref: shifted(undead.saves.ref, newFeats.includes('Lightning Reflexes') ? 2 : 0),
      },
      skills: skillsWith(base, undead, {
        Bluff: RACIAL_SKILL,
        Hide: RACIAL_SKILL,
        Listen: alert,
        'Move Silently': RACIAL_SKILL,
        Search: RACIAL_SKILL,
        'Sense Motive': RACIAL_SKILL,
        Spot: alert,
      }),
      feats: [base.feats, ...newFeats].filter(Boolean).join(', '),
      turnsToMist: true,
    }
  },
}
