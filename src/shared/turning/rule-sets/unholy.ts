import type { Creature } from '../attempt'
import type { Reason } from '../reasons'
import type { Roll, RuleSet, Verdict } from '../rule-set'
import { againstDc, dailyUses, flees, houseWeight, unaffected } from './common'

/** This far from the turning level, a creature is in a band of its own. */
const GAP = 4
const NATURAL_20: Reason = { kind: 'natural-20' }

function decide(creature: Creature, roll: Roll): Verdict {
  const weight = houseWeight(creature, roll.rulings)
  const { level } = roll
  const critical = roll.d20 === 20

  if (weight.value >= level + GAP) {
    const farAbove: Reason = { kind: 'far-above', weight, level, gap: GAP }
    return critical
      ? { outcome: 'frightened', cost: 0, reasons: [farAbove, NATURAL_20] }
      : unaffected(farAbove)
  }

  const dc = againstDc(creature, roll)
  const weak = weight.value <= level - GAP
  if (!weak && !critical)
    return dc.met ? { outcome: 'turned', cost: weight.value, reasons: [dc] } : unaffected(dc)
  return {
    outcome: dc.met ? 'destroyed' : 'turned',
    cost: weight.value,
    reasons: [dc, weak ? { kind: 'far-below', weight, level, gap: GAP } : NATURAL_20],
    unpaid: critical ? roll.rulings.criticalOverflow : 'unaffected',
  }
}

export const unholy: RuleSet = {
  id: 'unholy',
  name: 'Turn Unholy',
  origin: 'The “D&D Lite” house rule of the blog Dungeon Master Assistance',
  summary: 'One check against each creature’s DC, with no damage roll. It reaches demons and devils too.',
  period: 'day',
  targets: ['undead', 'demon', 'devil'],
  faithsChooseTargets: true,
  improvedTurning: 'level',
  levelInCheck: true,
  rivalModes: false,
  rulings: {
    leftover: 'wasted',
    concealment: 'ignored',
    resistanceAddsHitDice: false,
    saveDc: 'ability',
    criticalOverflow: 'unaffected',
  },
  uses: (turner) => dailyUses(turner, 0),
  weight: houseWeight,
  save: {
    kinds: ['demon', 'devil', 'cleric'],
    dc: ({ rulings, level, charisma, check }) =>
      rulings.saveDc === 'check' ? check : 10 + Math.floor(level / 2) + charisma,
  },
  turnedDuty: flees,
  modes: [
    {
      id: 'turn',
      label: 'Turn',
      verb: 'turns',
      help: 'Puts the unholy to flight, and destroys the weakest.',
      energy: 'positive',
      skips: 'turned',
      greater: false,
      damage: {
        kind: 'budget',
        dice: () => 0,
        parts: (level) => [{ label: 'for thrice the level', value: 3 * level }],
        least: 0,
      },
      decide,
    },
  ],
}
