import { ABILITY_NAMES, type Ability, type BonusTarget } from '../model/figure-words'
import type { Attack, Monster } from '../model/monster'
import type { Condition, Vitals } from '../model/vitals'
import { signed } from '../text/format'
import { acParts, printedAc } from './armor-class'
import { bonusesOfCircumstances, bonusesOn, bonusesTo, nameInWorking } from './bonuses'
import type { Bearer, HeldBonus } from './bonuses'
import type { Circumstance } from './circumstances'
import { hitDiceOfBearer } from './class-levels'
import { ruleOf } from './conditions'
import { isSenseless, type Health } from './health'
import { baseScore, modifierShift, scoreParts, scoresAtZero } from './scores'
import { atLeast, stackedParts, totalOf, wordParts, type Part, type Total } from './totals'

export type Selector =
  | 'ac'
  | 'touch'
  | 'flatFooted'
  | 'fort'
  | 'ref'
  | 'will'
  | 'attack'
  | 'damage'
  | 'grapple'
  | 'skill'
  | 'initiative'
  | 'hp'
  | 'speed'
  /** The percentage of the attacks on it that miss, and of its own. */
  | 'concealment'
  | 'missChance'
  | Ability

/** What is particular to one roll. */
export interface Situation {
  /** The printed figure, where a creature has several: an attack's bonus, a skill's, a speed. */
  base?: number
  /** Of the attack that is made, or that the AC stands against. An attack is melee unless it says. */
  range?: 'melee' | 'ranged'
  /** What it is against: "fear", "spells". */
  versus?: readonly string[]
  /** Whoever makes the attack or forces the save: its alignment counts, and whether it is seen. */
  attacker?: Bearer
  circumstances?: readonly Circumstance[]
  /** The score that a skill rests on. */
  ability?: Ability
}

export interface Figure extends Total {
  /** Null where nobody has said. The value is then the change alone. */
  base: number | null
  change: number
}

type Standing = Bearer & { health?: Health }

const SAVES_REST_ON = { fort: 'con', ref: 'dex', will: 'wis' } as const
const ALIGNMENTS = ['good', 'evil', 'lawful', 'chaotic']
const SQUARE_FEET = 5
const BASE = 'base'
const UNTOUCHED = { conditions: [] as Condition[] } as Vitals

/** The one place where a creature's number is added up: its base, and all that bears on it. */
export function figure(bearer: Standing, selector: Selector, situation: Situation = {}): Figure {
  const base = situation.base ?? baseOf(bearer, selector)
  const all = [...bonusesOn(bearer), ...bonusesOfCircumstances(situation.circumstances ?? [])]
  const sum = totalOf([{ label: BASE, value: base ?? 0 }, ...partsOf(bearer, all, selector, situation, base)])
  const least = base === null ? undefined : leastOf(selector, base)
  const total = least === undefined ? sum : atLeast(least, sum)
  return { ...total, base, change: total.value - (base ?? 0) }
}

/** One of a stat block's attack bonuses, or the bonus on its damage. */
export function attackFigure(
  bearer: Standing,
  selector: 'attack' | 'damage',
  { range }: Attack,
  base: number,
): Figure {
  return figure(bearer, selector, { base, range: range.startsWith('ranged') ? 'ranged' : 'melee' })
}

/** Whether anything bears on it, even if that comes to nothing. */
export function isWorked({ parts }: Figure): boolean {
  return parts.some(({ label }) => label !== BASE)
}

/** "14 base − 2 flat-footed = 12". */
export function workingOfFigure({ base, parts, value }: Figure): string {
  return base === null
    ? `${signed(value)} on the player’s own figure: ${wordParts(parts)}`
    : `${wordParts(parts)} = ${value < 0 ? signed(value) : value}`
}

/** A stat block that is in no fight. */
export function bearerOf(monster: Monster): Bearer {
  return { monster, character: null, vitals: UNTOUCHED, baseHp: monster.hp, flatFooted: false, site: [] }
}

function baseOf(bearer: Bearer, selector: Selector): number | null {
  const { monster, character } = bearer
  switch (selector) {
    case 'ac':
    case 'flatFooted':
      return printedAc(bearer).total
    case 'touch':
      return printedAc(bearer).touch
    case 'fort':
    case 'ref':
    case 'will':
      return (monster?.saves ?? character)?.[selector] ?? null
    case 'initiative':
      return (monster ?? character)?.initiative ?? null
    case 'grapple':
      return monster?.grapple ?? null
    case 'hp':
      return bearer.baseHp
    case 'speed':
      return monster ? firstSpeed(monster.speed) : (character?.speed ?? null)
    case 'concealment':
    case 'missChance':
      return 0
    case 'attack':
    case 'damage':
    case 'skill':
      return null
    default:
      return baseScore(bearer, selector)
  }
}

function firstSpeed(line: string): number | null {
  const [feet] = /\d+/.exec(line) ?? []
  return feet === undefined ? null : Number(feet)
}

function leastOf(selector: Selector, base: number): number | undefined {
  if (selector === 'hp') return Math.min(1, base)
  return selector === 'speed' || selector in ABILITY_NAMES ? 0 : undefined
}

function partsOf(
  bearer: Standing,
  all: readonly HeldBonus[],
  selector: Selector,
  situation: Situation,
  base: number | null,
): Part[] {
  const { range, attacker, ability } = situation
  const versus = [...(situation.versus ?? []), ...(range ? [range] : []), ...alignmentsOf(attacker)]
  const to = (...targets: BonusTarget[]): Part[] => stackedParts(bonusesTo(all, targets, versus))
  const restingOn = (score: Ability): Part => modifierShift(bearer, all, score)
  switch (selector) {
    case 'ac':
    case 'touch':
    case 'flatFooted': {
      const asked = { touch: selector === 'touch', flatFooted: selector === 'flatFooted' }
      return acParts(bearer, all, { ...asked, helpless: whyHelpless(bearer, all), attacker, versus })
    }
    case 'fort':
    case 'ref':
    case 'will':
      return [...to('saves', selector), restingOn(SAVES_REST_ON[selector])]
    case 'attack':
      return range === 'ranged'
        ? [...to('attack', 'rangedAttack'), restingOn('dex')]
        : [...to('attack', 'meleeAttack'), restingOn('str')]
    case 'damage':
      return range === 'ranged' ? to('damage') : [...to('damage'), restingOn('str')]
    case 'grapple':
      return [...to('attack'), restingOn('str')]
    case 'skill':
      return ability ? [...to('skills'), restingOn(ability)] : to('skills')
    case 'initiative':
      return [...to('initiative'), restingOn('dex')]
    case 'hp': {
      const { label, value } = restingOn('con')
      return [...to('hp'), { label, value: value * Math.ceil(hitDiceOfBearer(bearer) ?? 1) }]
    }
    case 'speed':
      return base === null ? to('speed') : speedParts(bearer, to('speed'), base)
    case 'concealment':
    case 'missChance':
      return to(selector)
    default:
      return scoreParts(bearer, all, selector)
  }
}

/** Why it lies helpless without a condition that says so. */
export function whyHelpless(bearer: Standing, all: readonly HeldBonus[] = bonusesOn(bearer)): string | null {
  if (bearer.health && isSenseless(bearer.health)) return bearer.health
  const [lost] = all.length > 0 ? scoresAtZero(bearer, all) : []
  return lost ? `${ABILITY_NAMES[lost]} 0` : null
}

export function alignmentsOf(bearer: Bearer | undefined): string[] {
  const said = bearer?.monster?.alignment.toLowerCase() ?? ''
  const short = /^(?:[lnc][gne])$/.test(said)
  return ALIGNMENTS.filter(
    (word) =>
      (short ? said.includes(word[0]!) : said.includes(word)) || bearer?.monster?.subtypes.includes(word),
  )
}

/** A bonus at most doubles a speed, and each hindrance then halves it, down to whole squares. */
function speedParts({ vitals }: Bearer, bonuses: Part[], base: number): Part[] {
  const parts = [...bonuses]
  let speed = totalOf(parts).value + base
  const move = (label: string, to: number): void => {
    parts.push({ label, value: to - speed })
    speed = to
  }
  if (speed > 2 * base) move('at most doubled', 2 * base)
  for (const name of new Set(vitals.conditions.filter((each) => ruleOf(each).halvesSpeed).map(nameInWorking)))
    move(
      `${name} (half speed)`,
      Math.max(Math.min(speed, SQUARE_FEET), Math.floor(speed / 2 / SQUARE_FEET) * SQUARE_FEET),
    )
  return parts
}
