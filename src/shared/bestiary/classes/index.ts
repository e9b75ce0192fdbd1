import { averageOf, formatDice, parseDice } from '../../dice/dice'
import { LIMITS } from '../../model/limits'
import { Save, type Attack, type Monster } from '../../model/monster'
import { isRanged, mapAttacks, NATURAL_WEAPON, withBonus } from '../templates/attacks'
import { modifierOrNone, shifted } from '../templates/figures'
import { madeMonster, type Made } from '../templates/made'
import { classesHeld, givesUpItsDie, racialHitDice, type ClassChoices } from './choices'
import { nameWithClasses } from './class-title'
import { CLASSES, HIGHEST_LEVEL, isClassName, progressOf } from './classes'
import { withFeatures } from './features'
import { rescored } from './rescored'

type Progress = ReturnType<typeof progressOf>

/** One that was made undead by a template rolls d12s, and counts every Hit Die in its DCs. */
const isRisen = ({ type, subtypes }: Monster): boolean =>
  type === 'undead' && subtypes.some((subtype) => subtype.startsWith('augmented'))

function withProgress(monster: Monster, from: Progress, to: Progress): Monster {
  const attack = to.attack - from.attack
  const saves = { ...monster.saves }
  for (const save of Save.options) saves[save] = shifted(saves[save], to[save] - from[save])
  return {
    ...monster,
    ...mapAttacks(monster, (each) => withBonus(each, attack)),
    baseAttack: shifted(monster.baseAttack, attack),
    grapple: shifted(monster.grapple, attack),
    powers: monster.powers.map((power) => ({ ...power, attackBonus: shifted(power.attackBonus, attack) })),
    saves,
  }
}

/** The creature less its one Hit Die, and less the attack and the saves that came with it. */
function withoutItsDie(monster: Monster): Monster {
  const name = classesHeld(monster)[0]?.name ?? ''
  const { con, dex, wis } = monster.abilities
  const trained = (save: Save, score: number | null): number =>
    (monster.saves[save] ?? 0) - modifierOrNone(score) >= 2 ? 2 : 0
  const had = isClassName(name)
    ? progressOf(name, 1)
    : {
        attack: monster.baseAttack ?? 0,
        fort: trained('fort', con),
        ref: trained('ref', dex),
        will: trained('will', wis),
      }
  const bare = withProgress(monster, had, { attack: 0, fort: 0, ref: 0, will: 0 })
  const toughness = /\btoughness\b/i.test(monster.feats) ? 3 : 0
  return { ...bare, hitDice: 0, hitPointDice: `${toughness}`, hp: toughness }
}

function withDice(monster: Monster, count: number, sides: number): Monster {
  const bonus = count * modifierOrNone(monster.abilities.con)
  const before = parseDice(monster.hitPointDice)
  const hitDice = monster.hitDice + count
  if (!before)
    return { ...monster, hitDice, hp: shifted(monster.hp, averageOf({ groups: [{ count, sides }], bonus })) }
  const same = before.groups.findLast((group) => group.sides === sides)
  const groups = same
    ? before.groups.map((group) => (group === same ? { sides, count: group.count + count } : group))
    : [...before.groups, { count, sides }]
  const after = { groups, bonus: before.bonus + bonus }
  // Hit points that were not the average keep their lead.
  const hp = (monster.hp ?? averageOf(before)) + averageOf(after) - averageOf(before)
  return { ...monster, hitDice, hitPointDice: formatDice(after), hp: Math.max(hp, Math.ceil(hitDice)) }
}

/** A weapon in hand, or a bow, strikes once more for every 5 of base attack above the first. */
function withIteratives({ fullAttack, baseAttack }: Monster): Attack[][] {
  const swings = Math.min(4, Math.ceil((baseAttack ?? 0) / 5))
  const repeats = (attack: Attack): boolean =>
    isRanged(attack)
      ? /(?<!cross)bow/i.test(attack.name)
      : attack.range === 'melee' && !NATURAL_WEAPON.test(attack.name)
  return fullAttack.map((routine) =>
    routine.map((attack, at) => {
      const [first] = attack.bonuses
      if (at > 0 || first === undefined || attack.bonuses.length >= swings || !repeats(attack)) return attack
      return { ...attack, bonuses: Array.from({ length: swings }, (_, swing) => first - 5 * swing) }
    }),
  )
}

function ratingOf(
  base: Monster,
  { className, levels, associated }: ClassChoices,
  from: number,
): number | null {
  const { npc } = CLASSES[className]
  if (base.challengeRating === null) return null
  const [rating, racial] = [Math.floor(base.challengeRating), racialHitDice(base, className)]
  // A first level of an NPC class counts for nothing.
  if (givesUpItsDie(base, className)) return rating + levels - Number(Boolean(npc)) || base.challengeRating
  if (racial === 0 || associated) return rating + levels
  // A class that is not associated counts half until it equals the racial Hit Dice; an NPC class, always.
  const worth = (level: number): number => Math.floor(npc ? level / 2 : level - Math.min(level, racial) / 2)
  return rating + worth(from + levels) - worth(from) || base.challengeRating
}

function withHigherDcs(monster: Monster, base: Monster): Monster {
  const more = isRisen(base) ? Math.floor(monster.hitDice / 2) - Math.floor(base.hitDice / 2) : 0
  const harder = <Each extends { name: string; dc: number | null }>(each: Each): Each =>
    /^malevolence$/i.test(each.name) ? each : { ...each, dc: shifted(each.dc, more) }
  return {
    ...monster,
    specialAttacks: monster.specialAttacks.map(harder),
    powers: monster.powers.map(harder),
  }
}

/** The creature with more levels of a class, still under the base's id; or why it cannot have them. */
export function addClassLevels(base: Monster, choices: ClassChoices): Made {
  const { className, levels, abilities } = choices
  const replaces = givesUpItsDie(base, className)
  const held = replaces ? [] : classesHeld(base)
  const from = held.find(({ name }) => name === className)?.level ?? 0
  const to = from + levels
  if (to > HIGHEST_LEVEL)
    return { obstacle: `That makes ${to} levels of ${className}, and the class ends at ${HIGHEST_LEVEL}.` }
  if (base.hitDice + levels > LIMITS.hitDice)
    return { obstacle: `A monster has at most ${LIMITS.hitDice} Hit Dice.` }

  const scored = rescored(base, abilities, racialHitDice(base, className))
  const grown = withDice(
    replaces ? withoutItsDie(scored) : scored,
    levels,
    isRisen(base) ? 12 : CLASSES[className].die,
  )
  const trained = withProgress(grown, progressOf(className, from), progressOf(className, to))
  const monster = withFeatures(withHigherDcs(trained, base), { className, from, to, base })
  const classes = from > 0 ? held : [...held, { name: className, level: 0 }]
  return madeMonster({
    ...monster,
    name: nameWithClasses(
      base.name,
      classes.map((each) => (each.name === className ? { ...each, level: to } : each)),
    ),
    fullAttack: withIteratives(monster),
    challengeRating: ratingOf(base, choices, from),
  })
}
