import type { Creature, Effect } from '../attempt'
import type { DamageRule, ModeRule, Roll, RuleSet, Verdict } from '../rule-set'
import { totalOf } from '../../combat/totals'
import { againstDc, houseWeight, isGreaterTarget, unaffected } from './common'

const damageRoll: Pick<DamageRule, 'dice' | 'parts'> = {
  dice: (level) => Math.ceil(level / 2),
  parts: (_level, charisma) => [{ label: 'Charisma', value: charisma }],
}

/** Drive, weaken and expose differ only in the effect that the budget buys. */
function buying(effect: Effect): Omit<ModeRule, 'id' | 'label' | 'verb' | 'help'> {
  return {
    energy: 'positive',
    skips: effect,
    greater: false,
    damage: { ...damageRoll, kind: 'budget', least: 0 },
    decide(creature, roll) {
      const dc = againstDc(creature, roll)
      if (!dc.met) return unaffected(dc)
      return { outcome: effect, cost: houseWeight(creature, roll.rulings).value, reasons: [dc] }
    },
  }
}

function destroy(creature: Creature, roll: Roll): Verdict {
  const dc = againstDc(creature, roll)
  if (!dc.met) return unaffected(dc)
  return isGreaterTarget(creature, roll)
    ? { outcome: 'damaged', cost: 0, multiplier: 2, reasons: [dc, { kind: 'greater' }] }
    : { outcome: 'damaged', cost: 0, multiplier: 1, reasons: [dc] }
}

export const streamlined: RuleSet = {
  id: 'streamlined',
  name: 'Streamlined',
  origin: 'The house rule of the essay “Fixing Turn Undead”',
  summary:
    'Once an encounter, the turner chooses to drive the undead off or to burn them, then rolls against a DC.',
  period: 'encounter',
  targets: ['undead'],
  faithsChooseTargets: false,
  improvedTurning: 'check',
  levelInCheck: true,
  rivalModes: true,
  rulings: { leftover: 'wasted', concealment: 'blocks', resistanceAddsHitDice: false },
  uses: (turner) =>
    totalOf([
      { label: 'base', value: 1 },
      { label: 'Extra Turning', value: turner.extraTurning },
    ]),
  weight: houseWeight,
  save: null,
  turnedDuty: (turner) => `Gets beyond 60 ft of ${turner} and stays there, or cowers if it cannot.`,
  modes: [
    {
      id: 'drive',
      label: 'Drive',
      verb: 'drives off',
      help: 'Forces creatures out to 60 ft, and keeps them there.',
      ...buying('turned'),
    },
    {
      id: 'destroy',
      label: 'Destroy',
      verb: 'burns',
      help: 'Deals the damage as hit points to every creature whose DC is met.',
      energy: 'positive',
      skips: null,
      greater: true,
      damage: { ...damageRoll, kind: 'hit-points', least: 1 },
      decide: destroy,
    },
    {
      id: 'weaken',
      label: 'Weaken',
      verb: 'weakens',
      help: 'Gives creatures −2 on attacks, damage and saves.',
      ...buying('weakened'),
    },
    {
      id: 'expose',
      label: 'Expose',
      verb: 'exposes',
      help: 'Opens creatures to critical hits and sneak attacks.',
      ...buying('exposed'),
    },
  ],
}
