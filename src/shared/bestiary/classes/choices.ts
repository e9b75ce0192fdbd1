import type { Ability } from '../../model/figure-words'
import type { Monster } from '../../model/monster'
import { shifted, type Abilities } from '../templates/figures'
import { classesInName, type ClassLevels } from './class-title'
import { CLASSES, isClassName, type ClassName } from './classes'
import { CASTERS } from './slots'

export interface ClassChoices {
  className: ClassName
  /** How many are added. */
  levels: number
  /** Its scores afterwards. */
  abilities: Abilities
  /** Whether the class plays to the creature's strengths, which decides what it adds to the Challenge Rating. */
  associated: boolean
}

const ELITE = [15, 14, 13, 12, 10, 8]
const ORDINARY = [13, 12, 11, 10, 9, 8]
/** The scores that the SRD gives a 1st-level warrior, before its race. */
const WARRIOR: Record<Ability, number> = { str: 13, dex: 11, con: 12, int: 10, wis: 9, cha: 8 }

const isNpcClass = ({ name }: ClassLevels): boolean => isClassName(name) && CLASSES[name].npc === true

/** The classes in its name; or, where the name has none, those by which it turns. */
export function classesHeld({ name, turning, hitDice }: Monster): ClassLevels[] {
  const named = classesInName(name)
  const turns = Object.entries(turning?.classes ?? {}).map(([name, level]) => ({ name, level }))
  return named.length > 0 ? named : turns.filter(({ level }) => level > 0 && level <= hitDice)
}

/** A creature of one Hit Die or less gives it up for its first class level. So does the SRD's 1st-level warrior. */
export function givesUpItsDie(base: Monster, className: ClassName): boolean {
  return base.hitDice <= 1 && classesHeld(base).every((held) => isNpcClass(held) && held.name !== className)
}

export function racialHitDice(base: Monster, className: ClassName): number {
  const levels = classesHeld(base).reduce((sum, { level }) => sum + level, 0)
  return givesUpItsDie(base, className) ? 0 : Math.max(0, base.hitDice - levels)
}

/** A first class brings an array of scores, best where the class wants it; every fourth Hit Die raises the best. */
function likelyAbilities(base: Monster, className: ClassName, levels: number): Abilities {
  const { abilities: order, npc } = CLASSES[className]
  const replaces = givesUpItsDie(base, className)
  const [held] = classesHeld(base)
  const arranged = (ability: Ability): number | null => {
    const score = base.abilities[ability]
    // Below 3 a mind is an animal's, which no array changes.
    if (score === null || score < 3 || (held && !replaces)) return score
    const racial = score - (held?.name === 'warrior' ? WARRIOR[ability] : 10 + (score % 2))
    return Math.max(3, racial + (npc ? ORDINARY : ELITE)[order.indexOf(ability)]!)
  }
  const before = replaces ? 0 : base.hitDice
  const rises = Math.floor((before + levels) / 4) - Math.floor(before / 4)
  const scores = order.map((ability, rank) => [ability, shifted(arranged(ability), rank === 0 ? rises : 0)])
  return { ...base.abilities, ...Object.fromEntries(scores) }
}

/** Those that a DM would most likely make. Each can be changed. */
export function likelyClassChoices(base: Monster, className: ClassName, levels: number): ClassChoices {
  const fights = CASTERS[className]?.half ?? !CASTERS[className]
  const castsSo = base.casting.some((casting) => casting.className === className)
  return {
    className,
    levels,
    abilities: likelyAbilities(base, className, levels),
    associated: !CLASSES[className].npc && (fights || castsSo),
  }
}

/** The class that it has or casts as, which a DM most likely wants more of. */
export function likelyClass(base: Monster): ClassName {
  const held = classesHeld(base).filter((each) => !isNpcClass(each))
  const names = [...held.map(({ name }) => name), ...base.casting.map(({ className }) => className)]
  return names.find(isClassName) ?? 'fighter'
}
