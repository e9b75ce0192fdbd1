import { formatDice, parseDice } from '../../dice/dice'
import { Attack, type Monster } from '../../model/monster'
import { modifierOrNone, sizeModifier, type Abilities } from './figures'

/** One-handed, two-handed, and secondary. */
const SHARES_OF_STRENGTH = [1, 1.5, 0.5]

export const NATURAL_WEAPON =
  /\b(?:arm|bite|butt|claw|gore|hoo[fv]|horn|pincer|slam|snake|stamp|sting|swarm|tail|talon|tendril|tentacle|touch|tusk|vine|wing)/i

export const isRanged = (attack: Attack): boolean => attack.range.startsWith('ranged')

/** The 2 of "+2 longsword". */
export function enhancementOf({ name }: Attack): number {
  return Number(/^(?:\w+ )?\+(\d+) /.exec(name)?.[1] ?? 0)
}

export function mapAttacks(
  monster: Monster,
  change: (attack: Attack, routine: Attack[]) => Attack,
): Pick<Monster, 'attack' | 'fullAttack'> {
  const mapped = (routines: Attack[][]): Attack[][] =>
    routines.map((routine) => routine.map((attack) => change(attack, routine)))
  return { attack: mapped(monster.attack), fullAttack: mapped(monster.fullAttack) }
}

export function withBonus(attack: Attack, more: number): Attack {
  return { ...attack, bonuses: attack.bonuses.map((bonus) => bonus + more) }
}

/** Its damage once Strength has changed. The share of Strength that it adds is read from the damage it had. */
export function damageWith(attack: Attack, before: Abilities, after: Abilities): string {
  const dice = parseDice(attack.damage)
  if (!dice || attack.range.endsWith('touch') || /bow|sling/i.test(attack.name)) return attack.damage
  const added = (share: number, { str }: Abilities): number =>
    modifierOrNone(str) < 0 ? modifierOrNone(str) : Math.floor(modifierOrNone(str) * share)
  const own = dice.bonus - enhancementOf(attack)
  const share = SHARES_OF_STRENGTH.find((candidate) => added(candidate, before) === own) ?? 1
  return formatDice({ ...dice, bonus: dice.bonus - added(share, before) + added(share, after) })
}

/** With no feat and no magic. */
export function plainBonus(monster: Monster, ability: 'str' | 'dex'): number {
  return (monster.baseAttack ?? 0) + sizeModifier(monster) + modifierOrNone(monster.abilities[ability])
}

export function naturalAttack(monster: Monster, name: string, dice: string, share: number = 1): Attack {
  const strength = modifierOrNone(monster.abilities.str)
  const rolled = parseDice(dice) ?? { groups: [], bonus: 0 }
  const bonus = rolled.bonus + (strength < 0 ? strength : Math.floor(strength * share))
  const damage = formatDice({ ...rolled, bonus: rolled.groups.length > 0 ? bonus : Math.max(1, bonus) })
  return Attack.parse({ name, bonuses: [plainBonus(monster, 'str')], damage })
}

/** Puts new routines ahead of those that it has. */
export function leadingWith(monster: Monster, attacks: Attack[]): Pick<Monster, 'attack' | 'fullAttack'> {
  const routines = attacks.map((attack) => [attack])
  return { attack: [...routines, ...monster.attack], fullAttack: [...routines, ...monster.fullAttack] }
}
