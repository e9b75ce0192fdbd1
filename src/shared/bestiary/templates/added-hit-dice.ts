import { formatDice, parseDice } from '../../dice/dice'
import { LIMITS } from '../../model/limits'
import type { Monster, Trait } from '../../model/monster'
import { fraction } from '../../text/format'
import { mapAttacks, withBonus } from './attacks'
import { shifted, undeadProgress } from './figures'
import type { Template } from './template'

const D12_AVERAGE = 6.5

function withMoreD12s({ hitPointDice }: Monster, added: number): string {
  const dice = parseDice(hitPointDice)
  if (!dice) return ''
  const twelves = dice.groups
    .filter(({ sides }) => sides === 12)
    .reduce((sum, { count }) => sum + count, added)
  const others = dice.groups.filter(({ sides }) => sides !== 12)
  return formatDice({ groups: [{ count: twelves, sides: 12 }, ...others], bonus: dice.bonus })
}

export const addedHitDice: Template = {
  name: 'Added Hit Dice',
  asks: ['addedHitDice'],
  obstacle(base, choices) {
    if (base.type !== 'undead') return `Its type is ${base.type}, and Hit Dice are added only to undead.`
    return base.hitDice + choices.addedHitDice > LIMITS.hitDice
      ? `A monster has at most ${LIMITS.hitDice} Hit Dice.`
      : null
  },
  changes(base, { addedHitDice: added }) {
    const hitDice = base.hitDice + added
    const [before, after] = [undeadProgress(base.hitDice), undeadProgress(hitDice)]
    const rise = (figure: keyof typeof before): number => after[figure] - before[figure]
    const halfHitDice = Math.floor(hitDice / 2) - Math.floor(base.hitDice / 2)
    // Malevolence is the one power whose DC does not count Hit Dice.
    const harder = <Each extends Pick<Trait, 'name' | 'dc'>>(power: Each): Each =>
      power.name.toLowerCase() === 'malevolence' ? power : { ...power, dc: shifted(power.dc, halfHitDice) }
    const { fort, ref, will } = base.saves
    const [rating, steps] = [base.challengeRating, Math.floor(added / 4)]
    return {
      ...mapAttacks(base, (attack) => withBonus(attack, rise('attack'))),
      name: `${base.name.replace(/ \([\d/ ]+ HD\)$/, '')} (${fraction(hitDice)} HD)`,
      hitDice,
      hitPointDice: withMoreD12s(base, added),
      hp: shifted(base.hp, Math.floor(hitDice * D12_AVERAGE) - Math.floor(base.hitDice * D12_AVERAGE)),
      baseAttack: shifted(base.baseAttack, rise('attack')),
      grapple: shifted(base.grapple, rise('attack')),
      specialAttacks: base.specialAttacks.map(harder),
      powers: base.powers.map((power) => ({
        ...harder(power),
        attackBonus: shifted(power.attackBonus, rise('attack')),
      })),
      qualities: base.qualities.map(harder),
      saves: {
        fort: shifted(fort, rise('fort')),
        ref: shifted(ref, rise('ref')),
        will: shifted(will, rise('will')),
      },
      challengeRating: rating === null || steps === 0 ? rating : Math.floor(rating) + steps,
    }
  },
}
