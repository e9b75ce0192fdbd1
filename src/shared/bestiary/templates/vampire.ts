import { leadingWith, naturalAttack } from './attacks'
import { shifted, slamDice, trait, wrongType } from './figures'
import { charismaDc, gaining, madeEvil, risen } from './risen'
import type { Template } from './template'

const GAINS = { str: 6, dex: 4, int: 2, wis: 2, cha: 4 }
const QUALITIES = [
  'DR 10/silver and magic',
  'fast healing 5',
  'gaseous form',
  'resistance to cold 10 and electricity 10',
]
const FEATS = ['Alertness', 'Combat Reflexes', 'Dodge', 'Improved Initiative', 'Lightning Reflexes']

export const vampire: Template = {
  name: 'Vampire',
  asks: [],
  obstacle: (base) => wrongType(base, ['humanoid', 'monstrous humanoid']),
  changes(base) {
    const undead = risen(base, GAINS, 6, QUALITIES)
    const dc = charismaDc(undead)
    const newFeats = FEATS.filter((feat) => !base.feats.toLowerCase().includes(feat.toLowerCase()))
    const slam = { ...naturalAttack(undead, 'Slam', slamDice(base), 1.5), rider: 'plus energy drain' }
    return {
      ...undead,
      ...madeEvil(undead),
      ...leadingWith(undead, [slam]),
      ...gaining(undead, [
        trait('blood drain', '1d4 Con for each round that it pins, and it gains 5 temporary hp'),
        trait('dominate', 'a standard action, within 30 ft.', 'will', dc),
        trait(
          'energy drain',
          'slam, once a round: 2 negative levels, and it gains 10 temporary hp; save a day later',
          'fort',
          dc,
        ),
      ]),
      name: `Vampire ${base.name}`,
      initiative: shifted(undead.initiative, newFeats.includes('Improved Initiative') ? 4 : 0),
      saves: {
        ...undead.saves,
        ref: shifted(undead.saves.ref, newFeats.includes('Lightning Reflexes') ? 2 : 0),
      },
      feats: [base.feats, ...newFeats].filter(Boolean).join(', '),
      turnsToMist: true,
    }
  },
}
