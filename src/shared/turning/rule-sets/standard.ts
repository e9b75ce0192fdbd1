import type { Outcome } from '../../model/rules'
import type { Creature } from '../attempt'
import type { Reason, Weight } from '../reasons'
import type { DamageRule, Roll, RuleSet, Verdict } from '../rule-set'
import { dailyUses, flees, isGreaterTarget, unaffected } from './common'

/** How far above or below the turning level a check reaches. */
export function reachOfCheck(check: number): number {
  return Math.max(-4, Math.min(4, Math.floor((check - 10) / 3)))
}

function reach({ level, check }: Roll): number {
  return level + reachOfCheck(check)
}

function weight({ hitDice, turnResistance: resistance, bolsteredTo }: Creature): Weight {
  const own = hitDice + resistance
  const value = Math.max(own, bolsteredTo ?? own)
  return { value, hitDice, resistance, bolstered: value > own }
}

const budget: DamageRule = {
  kind: 'budget',
  dice: () => 2,
  parts: (level, charisma) => [
    { label: 'level', value: level },
    { label: 'Charisma', value: charisma },
  ],
  least: 0,
}

/** Turning and rebuking are one step with two pairs of outcomes. */
function overpower(creature: Creature, roll: Roll, lesser: Outcome, utter: Outcome): Verdict {
  const facts = { weight: weight(creature), limit: reach(roll) }
  const cost = facts.weight.value
  if (cost > facts.limit) return unaffected({ kind: 'too-heavy', ...facts })

  const inReach: Reason = { kind: 'in-reach', ...facts }
  const { level } = roll
  const strictly = roll.rulings.destroyAt === 'more-than-double'
  if (strictly ? level > 2 * cost : level >= 2 * cost)
    return { outcome: utter, cost, reasons: [inReach, { kind: 'outclassed', level, strictly }] }
  if (isGreaterTarget(creature, roll))
    return { outcome: utter, cost, reasons: [inReach, { kind: 'greater' }] }
  return { outcome: lesser, cost, reasons: [inReach] }
}

function dispel(creature: Creature, { check }: Roll): Verdict {
  const { turningCheck } = creature
  const met = turningCheck === null || turningCheck <= check
  const reason: Reason = { kind: 'dispel', met, turningCheck, check }
  return met ? { outcome: 'freed', cost: weight(creature).value, reasons: [reason] } : unaffected(reason)
}

function bolster(creature: Creature, roll: Roll): Verdict {
  const facts = { weight: weight(creature), limit: reach(roll) }
  // A bolstering as strong as the last one renews it.
  const gains = facts.weight.bolstered ? facts.limit >= facts.weight.value : facts.limit > facts.weight.value
  if (!gains) return unaffected({ kind: 'strong-enough', ...facts })
  return { outcome: 'bolstered', cost: 0, reasons: [{ kind: 'bolstered', ...facts }] }
}

export const standard: RuleSet = {
  id: 'standard',
  name: 'Standard 3.5',
  origin: 'The v3.5 System Reference Document (SRD)',
  summary: 'The check sets the heaviest creature affected, and 2d6 sets how many Hit Dice in all.',
  period: 'day',
  targets: ['undead'],
  faithsChooseTargets: false,
  improvedTurning: 'level',
  levelInCheck: false,
  rivalModes: false,
  rulings: { leftover: 'wasted', destroyAt: 'double', concealment: 'ignored' },
  uses: (turner) => dailyUses(turner, 1),
  weight,
  save: null,
  turnedDuty: flees,
  modes: [
    {
      id: 'turn',
      label: 'Turn',
      verb: 'turns',
      help: 'Puts creatures to flight, and destroys the weakest.',
      energy: 'positive',
      skips: 'turned',
      greater: true,
      damage: budget,
      reach,
      decide: (creature, roll) => overpower(creature, roll, 'turned', 'destroyed'),
    },
    {
      id: 'rebuke',
      label: 'Rebuke',
      verb: 'rebukes',
      help: 'Makes creatures cower, and commands the weakest.',
      energy: 'negative',
      skips: 'rebuked',
      greater: false,
      damage: budget,
      excludes: ({ conditions }) =>
        conditions.includes('commanded') ? { kind: 'already', effect: 'commanded' } : null,
      reach,
      decide: (creature, roll) => overpower(creature, roll, 'rebuked', 'commanded'),
    },
    {
      id: 'dispel',
      label: 'Dispel turning',
      verb: 'dispels the turning of',
      help: 'Frees the turned, by matching the check that turned them.',
      energy: 'negative',
      skips: null,
      greater: false,
      damage: budget,
      excludes: ({ conditions }) => (conditions.includes('turned') ? null : { kind: 'not-turned' }),
      decide: dispel,
    },
    {
      id: 'bolster',
      label: 'Bolster',
      verb: 'bolsters',
      help: 'Makes creatures harder to turn for 10 rounds.',
      energy: 'negative',
      skips: null,
      greater: false,
      damage: null,
      reach,
      decide: bolster,
    },
  ],
}
