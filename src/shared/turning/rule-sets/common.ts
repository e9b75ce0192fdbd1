import type { Rulings } from '../../model/rules'
import type { Creature, Turner } from '../attempt'
import { charismaModifier } from '../figures'
import type { Reason, Weight } from '../reasons'
import type { Roll, Verdict } from '../rule-set'
import { atLeast, totalOf, type Total } from '../../combat/totals'

export function unaffected(...reasons: Reason[]): Verdict {
  return { outcome: 'unaffected', reasons, cost: 0 }
}

export function isGreaterTarget(creature: Creature, roll: Roll): boolean {
  return roll.greater && creature.kinds.includes('undead')
}

/** The floor comes before Extra Turning, so the feat is always worth its four. */
export function dailyUses(turner: Turner, least: number): Total {
  const base = totalOf([
    { label: 'base', value: 3 },
    { label: 'Charisma', value: charismaModifier(turner.charisma) },
  ])
  return totalOf([...atLeast(least, base).parts, { label: 'Extra Turning', value: 4 * turner.extraTurning }])
}

/** Both house rules name turn resistance in the DC alone, unless the table rules otherwise. */
export function houseWeight({ hitDice, turnResistance }: Creature, rulings: Rulings): Weight {
  const resistance = rulings.resistanceAddsHitDice ? turnResistance : 0
  return { value: hitDice + resistance, hitDice, resistance, bolstered: false }
}

export function againstDc(creature: Creature, { check }: Roll): Extract<Reason, { kind: 'dc' }> {
  const hitDice = Math.floor(creature.hitDice)
  const dc = 10 + hitDice + creature.turnResistance
  return { kind: 'dc', met: check >= dc, dc, check, hitDice, resistance: creature.turnResistance }
}

export function flees(turner: string): string {
  return `Flees from ${turner} as fast as it can, or cowers if it cannot flee.`
}
