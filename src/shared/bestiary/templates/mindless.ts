import type { Attack, Monster } from '../../model/monster'
import { fraction } from '../../text/format'
import { withoutClass } from '../classes/class-title'
import { parseQualities } from '../notation/traits'
import {
  damageWith,
  enhancementOf,
  isRanged,
  mapAttacks,
  NATURAL_WEAPON,
  naturalAttack,
  plainBonus,
} from './attacks'
import {
  bySize,
  modifierOrNone,
  shifted,
  sizeModifier,
  slamDice,
  undeadHitPoints,
  undeadProgress,
  type Abilities,
} from './figures'
import type { Choices, Template } from './template'
import { unarmoredGear, unarmoredSpeed } from './worn'

const BONELESS = ['construct', 'elemental', 'ooze', 'plant', 'vermin']
const HANDED = ['humanoid', 'monstrous humanoid', 'giant']
/** The others tell of its alignment or its people, which death ends. */
const LASTING_SUBTYPES = ['air', 'aquatic', 'cold', 'earth', 'extraplanar', 'fire', 'water']
const SECONDARY = -5
const TOUGHNESS = 3

/** The most Hit Dice for each Challenge Rating. */
type Ratings = [hitDice: number, rating: number][]
// prettier-ignore
const SKELETON_RATINGS: Ratings = [[0.5, 0.167], [1, 0.333], [3, 1], [5, 2], [7, 3], [9, 4], [11, 5], [14, 6], [17, 7], [20, 8]]
// prettier-ignore
const ZOMBIE_RATINGS: Ratings = [[0.5, 0.125], [1, 0.25], [2, 0.5], [4, 1], [6, 2], [10, 3], [14, 4], [16, 5], [20, 6]]

function ratingOf(ratings: Ratings, hitDice: number): number | null {
  return ratings.find(([most]) => hitDice <= most)?.[1] ?? null
}

function racialHitDice({ hitDice }: Monster, { classLevels }: Choices): number {
  return Math.max(Math.min(1, hitDice), hitDice - classLevels)
}

function obstacle(base: Monster, choices: Choices, mostHitDice: number): string | null {
  if (base.type === 'undead') return `${base.name} is undead already.`
  if (base.subtypes.includes('incorporeal')) return 'It is incorporeal, and leaves no body.'
  if (base.subtypes.includes('swarm')) return 'A swarm is not one body.'
  if (BONELESS.includes(base.type)) return `Its type is ${base.type}, which has no skeleton.`
  const hitDice = racialHitDice(base, choices)
  return hitDice > mostHitDice
    ? `It has ${fraction(hitDice)} Hit Dice besides class levels, and at most ${mostHitDice} can be animated.`
    : null
}

/** What skeletons and zombies share: the body and its weapons stay; its armor and all that it knew are gone. */
function animated(
  base: Monster,
  hitDice: number,
  body: Pick<Abilities, 'str' | 'dex'>,
  armor: number,
): Monster {
  const { attack, fort, ref, will } = undeadProgress(hitDice)
  const dex = modifierOrNone(body.dex)
  const touch = 10 + sizeModifier(base) + dex
  const corpse: Monster = {
    ...base,
    type: 'undead',
    subtypes: base.subtypes.filter((subtype) => LASTING_SUBTYPES.includes(subtype)),
    kinds: [],
    initiative: dex,
    speed: unarmoredSpeed(base),
    gear: unarmoredGear(base),
    ac: { total: touch + armor, touch, flatFooted: touch + armor - Math.max(0, dex) },
    baseAttack: attack,
    grapple: attack + modifierOrNone(body.str) + bySize([-16, -12, -8, -4, 0, 4, 8, 12, 16], base),
    specialAttacks: [],
    powers: [],
    casting: [],
    spellLike: [],
    saves: { fort, ref: ref + dex, will },
    abilities: { ...body, con: null, int: null, wis: 10, cha: 1 },
    skills: '',
    alignment: 'Always neutral evil',
    turnResistance: 0,
    turnImmune: false,
    turning: null,
    aura: null,
  }
  return { ...corpse, ...mapAttacks(base, (old, routine) => unskilled(old, routine, base, corpse)) }
}

function unskilled(attack: Attack, [primary]: Attack[], base: Monster, corpse: Monster): Attack {
  const secondary = (attack.bonuses[0] ?? 0) < (primary?.bonuses[0] ?? 0)
  const bonus =
    plainBonus(corpse, isRanged(attack) ? 'dex' : 'str') + enhancementOf(attack) + (secondary ? SECONDARY : 0)
  const swings = Math.max(1, Math.ceil((corpse.baseAttack ?? 0) / 5))
  return {
    ...attack,
    bonuses: attack.bonuses.slice(0, swings).map((_, swing) => bonus - 5 * swing),
    damage: damageWith(attack, base.abilities, corpse.abilities),
    rider: '',
  }
}

/** Melee first. An attack that deals no damage only delivered a power that is now lost. */
function armed(routines: Attack[][]): Attack[][] {
  return routines
    .map((routine) => routine.filter(({ damage }) => damage))
    .filter(({ length }) => length > 0)
    .sort((a, b) => Number(a.every(isRanged)) - Number(b.every(isRanged)))
}

const has = ({ attack, fullAttack }: Monster, name: RegExp): boolean =>
  [...attack, ...fullAttack].flat().some((candidate) => name.test(candidate.name))

export const skeleton: Template = {
  name: 'Skeleton',
  asks: ['classLevels', 'shield'],
  obstacle: (base, choices) => obstacle(base, choices, 20),
  changes(base, choices) {
    const hitDice = racialHitDice(base, choices)
    const body = { str: base.abilities.str, dex: shifted(base.abilities.dex, 2) }
    const bones = animated(base, hitDice, body, choices.shield + bySize([0, 0, 0, 1, 2, 2, 3, 6, 10], base))
    const dice = bySize(['1', '1', '1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '2d8'], base)
    const claws =
      HANDED.includes(base.type) && !has(base, /claw/i) ? [naturalAttack(bones, 'claw', dice)] : []
    return {
      ...bones,
      ...undeadHitPoints(hitDice, 0),
      name: `${withoutClass(base.name)} Skeleton`,
      initiative: shifted(bones.initiative, 4),
      speed: bones.speed.replace(/[,;]? ?\bfly \d+ ft\.?(?: ?\([^)]*\))*/i, '').replace(/^, /, ''),
      attack: armed([...bones.attack, claws]),
      fullAttack: armed([...bones.fullAttack, claws.map((claw) => ({ ...claw, name: 'claws', count: 2 }))]),
      ...parseQualities('DR 5/bludgeoning, darkvision 60 ft., immunity to cold, undead traits'),
      feats: 'Improved Initiative',
      challengeRating: ratingOf(SKELETON_RATINGS, hitDice),
    }
  },
}

export const zombie: Template = {
  name: 'Zombie',
  asks: ['classLevels', 'wornArmor'],
  obstacle: (base, choices) => obstacle(base, choices, 10),
  changes(base, choices) {
    const hitDice = 2 * racialHitDice(base, choices)
    const { str, dex } = base.abilities
    const body = { str: shifted(str, 2), dex: dex === null ? null : Math.max(1, dex - 2) }
    const { total, touch } = base.ac
    const solid = total === null ? 0 : total - (touch ?? 10 + sizeModifier(base) + modifierOrNone(dex))
    const ownArmor = Math.max(0, solid - choices.wornArmor)
    const corpse = animated(base, hitDice, body, ownArmor + bySize([0, 0, 0, 1, 2, 3, 4, 7, 11], base))
    const slam = naturalAttack(corpse, 'slam', slamDice(base), has(base, NATURAL_WEAPON) ? 1 : 1.5)
    // With one action a round it never makes a full attack.
    const attacks = armed([...corpse.attack, has(base, /slam/i) ? [] : [slam]])
    return {
      ...corpse,
      ...undeadHitPoints(hitDice, TOUGHNESS),
      name: `${withoutClass(base.name)} Zombie`,
      speed: corpse.speed.replace(
        /^(\d+ ft\.?)(?: \((\d+ squares?)\))?/,
        (_, feet, squares) => `${feet} (${squares ? `${squares}; ` : ''}can't run)`,
      ),
      attack: attacks,
      fullAttack: attacks,
      ...parseQualities(
        'DR 5/slashing, single actions only (one move or one attack in a round), darkvision 60 ft., undead traits',
      ),
      feats: 'Toughness',
      challengeRating: ratingOf(ZOMBIE_RATINGS, hitDice),
    }
  },
}
