import { spellKey } from '../bestiary/spells/names'
import { modifierOrNone, sizeModifier } from '../bestiary/templates/figures'
import { characterLevelOf } from '../combat/class-levels'
import { dosesOf } from '../combat/conditions'
import type { Being } from '../combat/creatures'
import { LIMITS } from '../model/limits'
import type { Monster } from '../model/monster'
import type { Power } from '../model/power'
import { Magic, type Spell } from '../model/spell'
import { capitalised } from '../text/format'
import { allowanceOf, isUsedUp, type Charges } from './allowances'
import { dcShift, powersOf, spellListsOf, type Castable } from './repertoire'
import { spellLevelOf } from './spell-facts'

export type FindSpell = (name: string) => Spell | undefined

/** One casting, as its command carries it: it owes nothing to the bundled data. */
export interface Cast {
  magic: Magic
  casterLevel: number
  dc: number | null
  /** Null where a player calls the total. */
  attackBonus: number | null
  allowance: Charges | null
  /** The timer that it starts, before which it cannot be used again. */
  recharge: { name: string; time: string } | null
  /** Another stroke of a spell that is already running. */
  again: boolean
}

/** The aim of a power with no bounds, such as a mummy's despair. */
export const ALL_WHO_SEE = 'all who see it'
const ON_SIGHT = /\b(sight|seeing|gaze)\b/i
const HALF_CASTERS = ['paladin', 'ranger']
/** A player's casting ability until the DM types a DC: a score of 16. */
const USUAL_MODIFIER = 3

/** All that it has, powers first. */
export function castablesOf(caster: Being): Castable[] {
  if (!caster.monster) return []
  const spells = spellListsOf(caster.monster, caster).flatMap(({ rows }) => rows.flatMap((row) => row.spells))
  return [...powersOf(caster.monster, caster.vitals), ...spells]
}

/** Whether a timer of this name is running on it. */
function bears({ vitals }: Being, name: string): boolean {
  return vitals.conditions.some(({ effect }) => effect && spellKey(effect.name) === spellKey(name))
}

/** Of the timer that runs while it cannot be used. */
function rechargeNameOf({ name, power }: Castable): string {
  return `${capitalised(power?.pool || name)} recharging`.slice(0, LIMITS.name)
}

export function isRecharging(caster: Being, castable: Castable): boolean {
  return castable.recharge !== '' && bears(caster, rechargeNameOf(castable))
}

/** A spell that nobody has written down is a timer under its name. */
function magicOfSpell(name: string, spell: Spell | undefined): Magic {
  return Magic.parse(spell ? { ...spell, buff: spell.buff || spell.name } : { name, lasts: '1 round/level' })
}

function magicOfPower(power: Power, findSpell: FindSpell): Magic {
  const { name, kind, note, range, save, area, touch, duration, condition, damage } = power
  const spell = power.asSpell ? findSpell(power.asSpell) : undefined
  const hurts = Boolean(condition || damage || power.negativeLevels) || power.abilityDamage.length > 0
  const common = {
    name,
    isSpell: kind === 'Sp',
    range: range === null ? '' : `${range} ft.`,
    levels: spell?.levels,
  }
  if (spell && !hurts) {
    const like = magicOfSpell(name, spell)
    return Magic.parse({
      ...like,
      ...common,
      range: common.range || like.range,
      area: area ?? like.area,
      touch: touch ?? like.touch,
      lasts: duration || like.lasts,
      allowsResistance: kind === 'Sp' && like.allowsResistance,
      line: [like.line, note].filter(Boolean).join(' '),
    })
  }
  const welcome = Boolean(power.healing || power.temporaryHp) && !hurts
  return Magic.parse({
    ...power,
    ...common,
    on: hurts || welcome || save || area || touch ? 'targets' : 'caster',
    harmless: welcome,
    // What has a save and no figures is marked on those who fail.
    lasts: duration || (spell?.lasts ?? ((save || power.bonuses.length > 0) && !hurts ? 'encounter' : '')),
    allowsResistance: kind === 'Sp' && (spell?.allowsResistance ?? true),
    line: note,
    aim: !area && ON_SIGHT.test(power.trigger) ? ALL_WHO_SEE : '',
  })
}

function touchBonusOf(monster: Monster, { touch }: Magic): number {
  const { baseAttack, abilities, feats } = monster
  const [str, dex] = [modifierOrNone(abilities.str), modifierOrNone(abilities.dex)]
  const melee = abilities.str === null ? dex : /weapon finesse/i.test(feats) ? Math.max(str, dex) : str
  return (baseAttack ?? 0) + sizeModifier(monster) + (touch === 'ranged touch' ? dex : melee)
}

/** Spell Focus and Greater Spell Focus. */
function focusOf({ feats }: Monster, { school }: Magic): number {
  const [name] = school.toLowerCase().split(' ')
  const focused = [...feats.toLowerCase().matchAll(/spell focus \(([^)]*)\)/g)]
  return name ? focused.filter(([, schools]) => schools!.includes(name)).length : 0
}

function lessDrain(level: number, { vitals }: Being): number {
  return Math.max(1, level - dosesOf(vitals, 'negative levels'))
}

/** One of a monster's own spells or powers. */
export function prepareOwn(caster: Being, castable: Castable, findSpell: FindSpell): Cast {
  const monster = caster.monster!
  const { name, power, dc, dcIsGiven, allowance, recharge } = castable
  const magic = power ? magicOfPower(power, findSpell) : magicOfSpell(name, findSpell(name))
  const byCharisma =
    10 + (spellLevelOf(magic) ?? 0) + modifierOrNone(monster.abilities.cha) + dcShift(caster, 'cha')
  const again = magic.repeats && bears(caster, magic.name)
  return {
    magic,
    casterLevel: lessDrain(
      castable.casterLevel ?? Math.min(LIMITS.level, Math.ceil(monster.hitDice)),
      caster,
    ),
    dc: power || dcIsGiven ? dc : (dc ?? byCharisma) + focusOf(monster, magic),
    attackBonus: power?.attackBonus ?? (power && !magic.touch ? null : touchBonusOf(monster, magic)),
    allowance: again ? null : allowance,
    recharge: recharge ? { name: rechargeNameOf(castable), time: recharge } : null,
    again,
  }
}

function castingClassesOf({ character, monster }: Being): Map<string, number> {
  const levels: [string, number][] = character
    ? [
        ...Object.entries(character.turning.classes),
        ...character.otherClasses.map(({ name, levels }): [string, number] => [name.toLowerCase(), levels]),
      ].map(([name, level]) => [name, HALF_CASTERS.includes(name) ? Math.floor(level / 2) : level])
    : monster!.casting.map(({ className, casterLevel }) => [className, casterLevel])
  return new Map(levels.filter(([, level]) => level > 0).sort(([, a], [, b]) => b - a))
}

/** The level at which a creature would cast a spell that is on no list of its own, and the spell's level for it. */
export function levelsFor(
  caster: Being | undefined,
  spell: Spell,
): { casterLevel: number; spellLevel: number } {
  const classes = caster ? castingClassesOf(caster) : new Map<string, number>()
  const spellLevel = spellLevelOf(spell, [...classes.keys()]) ?? 0
  const [, inClass] = [...classes].find(([name]) => Object.hasOwn(spell.levels, name)) ?? []
  const own = caster?.character
    ? characterLevelOf(caster.character)
    : ([...classes.values()][0] ?? caster?.monster?.spellLike[0]?.casterLevel)
  const casterLevel = inClass ?? Math.max(own ?? 1, 2 * spellLevel - 1)
  return {
    casterLevel: Math.min(LIMITS.level, caster ? lessDrain(casterLevel, caster) : casterLevel),
    spellLevel,
  }
}

/** A player's spell, or a scroll's: no slot is kept. */
function prepareUnlisted(caster: Being, magic: Magic): Cast {
  const { character, monster } = caster
  const { casterLevel, spellLevel } = levelsFor(caster, magic)
  const modifier = monster
    ? modifierOrNone(monster.abilities[monster.casting[0]?.ability ?? 'cha'])
    : (character!.castingModifier ?? USUAL_MODIFIER)
  return {
    magic,
    casterLevel,
    dc: 10 + spellLevel + modifier,
    attackBonus: monster && touchBonusOf(monster, magic),
    allowance: null,
    recharge: null,
    again: magic.repeats && bears(caster, magic.name),
  }
}

/** A spell by its name: the caster's own if it has one of that name, and of those, one with a use left. */
export function prepareNamed(caster: Being, name: string, findSpell: FindSpell): Cast {
  const spell = findSpell(name)
  const own = castablesOf(caster).filter(
    (each) =>
      !each.power && spellKey(findSpell(each.name)?.name ?? each.name) === spellKey(spell?.name ?? name),
  )
  const castable = own.find(({ allowance }) => !isUsedUp(allowance)) ?? own[0]
  return castable
    ? prepareOwn(caster, castable, findSpell)
    : prepareUnlisted(caster, magicOfSpell(name, spell))
}

/** Why the rules would not let it be cast now. The DM may allow it. */
export function whySpent(
  caster: Being,
  { magic, allowance, recharge }: Pick<Cast, 'magic' | 'allowance' | 'recharge'>,
): string | null {
  if (allowance && isUsedUp(allowanceOf(caster.vitals, allowance.key, allowance.most)))
    return `${caster.label} has no use of ${magic.name.toLowerCase()} left.`
  return recharge && bears(caster, recharge.name)
    ? `${caster.label}’s ${magic.name.toLowerCase()} is still recharging.`
    : null
}
