import { LIMITS } from '../../model/limits'
import { Save, Size, type Attack, type Monster, type Trait } from '../../model/monster'
import { TurningAbility } from '../../model/turning-ability'
import { readDefences } from '../notation/read-defences'
import { leadingWith, naturalAttack } from '../templates/attacks'
import { modifierOrNone, shifted, trait } from '../templates/figures'
import { CLASSES, type ClassName } from './classes'
import { CASTERS } from './slots'
import { isEvil, spellcastingAt } from './spellcasting'

/** A class's level before and after, and the creature as it was before. */
export interface Advance {
  className: ClassName
  from: number
  to: number
  base: Monster
}

/** "Rage 3/day" takes the place of "rage 2/day". */
function updated(traits: readonly Trait[], features: (string | false)[] = []): Trait[] {
  const stem = (name: string): string => name.toLowerCase().replace(/\d+/g, '')
  const gained = features.filter((name) => name !== false)
  return [
    ...traits.filter(({ name }) => !gained.map(stem).includes(stem(name))),
    ...gained.map((name) => trait(name)),
  ]
}

function turning(monster: Monster, { className, to }: Advance): Partial<Monster> {
  const charisma = Math.min(200, monster.abilities.cha ?? monster.turning?.charisma ?? 10)
  if (className !== 'cleric' && className !== 'paladin')
    return { turning: monster.turning && { ...monster.turning, charisma } }
  const energy = className === 'cleric' && isEvil(monster) ? 'negative' : 'positive'
  const before = monster.turning ?? TurningAbility.parse({ classes: {}, charisma, energy })
  return {
    turning: { ...before, charisma, classes: { ...before.classes, [className]: to } },
    kinds: className === 'cleric' ? [...new Set([...monster.kinds, className])] : monster.kinds,
  }
}

/** Levels add to the spells that a creature casts by nature as that class. */
function spells(monster: Monster, { className, from, to }: Advance): Partial<Monster> {
  const before = monster.casting.find((casting) => casting.className === className)
  const innate = before && !CASTERS[className]?.half ? Math.max(0, before.casterLevel - from) : 0
  const after = spellcastingAt(className, Math.min(LIMITS.level, innate + to), monster, before?.spells)
  if (!after) return {}
  return {
    casting: [...monster.casting.filter((casting) => casting !== before), after],
    specialAttacks: updated(monster.specialAttacks, ['spells']),
  }
}

function faster(speed: string, feet: number): string {
  if (feet === 0) return speed
  return speed
    .replace(/(?<=^|base (?:land )?speed )\d+(?= ft)/g, (own) => `${Number(own) + feet}`)
    .replace(/^([^,(]*\()(\d+)(?= squares)/, (_, lead, squares) => `${lead}${Number(squares) + feet / 5}`)
}

/** By every fourth level, for the Small, the Medium and the Large. */
const UNARMED = [
  ['1d4', '1d6', '1d8', '1d10', '2d6', '2d8'],
  ['1d6', '1d8', '1d10', '2d6', '2d8', '2d10'],
  ['1d8', '2d6', '2d8', '3d6', '3d8', '4d8'],
]

function monk(monster: Monster, { from, to, base }: Advance): Partial<Monster> {
  const armor = (level: number, { abilities }: Monster): number =>
    level && Math.max(0, modifierOrNone(abilities.wis)) + Math.floor(level / 5)
  const more = armor(to, monster) - armor(from, base)
  const larger = Math.sign(Size.options.indexOf(monster.size ?? 'Medium') - Size.options.indexOf('Medium'))
  const strike = naturalAttack(monster, 'Unarmed strike', UNARMED[1 + larger]![Math.floor(to / 4)]!)
  const others = (routines: Attack[][]): Attack[][] =>
    routines.filter(([first]) => first?.name !== strike.name)
  const { total, touch, flatFooted } = monster.ac
  return {
    ...leadingWith({ ...monster, attack: others(monster.attack), fullAttack: others(monster.fullAttack) }, [
      strike,
    ]),
    ac: { total: shifted(total, more), touch: shifted(touch, more), flatFooted: shifted(flatFooted, more) },
    speed: faster(monster.speed, 10 * (Math.floor(to / 3) - Math.floor(from / 3))),
  }
}

function divineGrace(monster: Monster, { from, to, base }: Advance): Partial<Monster> {
  const grace = (level: number, { abilities }: Monster): number =>
    level < 2 ? 0 : Math.max(0, modifierOrNone(abilities.cha))
  const saves = { ...monster.saves }
  for (const save of Save.options) saves[save] = shifted(saves[save], grace(to, monster) - grace(from, base))
  return { saves }
}

const FIGURES: Partial<Record<ClassName, (monster: Monster, advance: Advance) => Partial<Monster>>> = {
  barbarian: ({ speed }, { from }) => ({ speed: faster(speed, from === 0 ? 10 : 0) }),
  monk,
  paladin: divineGrace,
}

/** What a class gives besides Hit Dice, attack and saves. */
export function withFeatures(monster: Monster, advance: Advance): Monster {
  const { attacks, qualities } = CLASSES[advance.className]
  const featured = {
    ...monster,
    specialAttacks: updated(monster.specialAttacks, attacks?.(advance.to)),
    ...readDefences(updated(monster.qualities, qualities?.(advance.to)), monster.defences),
    ...turning(monster, advance),
    ...FIGURES[advance.className]?.(monster, advance),
  }
  return { ...featured, ...spells(featured, advance) }
}
