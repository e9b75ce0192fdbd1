import type { Dice } from '../../dice/dice'
import type { Thrown, Tray, Verdict } from '../../dice/tray'
import { CIRCUMSTANCES, type Circumstance } from '../circumstances'
import { conditionOf, ruleOf } from '../conditions'
import type { Creature } from '../creatures'
import { resolveHarm, type Harm } from '../damage/harm'
import type { DamagePart } from '../damage/kinds'
import { rollDamage, type DicePart } from '../damage/line'
import { defencesOf } from '../defences'
import { figure, whyHelpless, type Figure } from '../figure'
import type { Delivery } from '../impacts/delivery'
import { reaches } from '../saving-throw'
import { totalOf, type Part, type Total } from '../totals'
import { payoffOf, sneakAttackOf, type Payoff } from './riders'
import type { Swing } from './routines'
import { criticalOf, isTouch, type Critical } from './weapons'

export type Hit = 'miss' | 'hit' | 'critical'

/** How a blow is made, whether a stat block gives it or a player calls it out. */
export interface Stroke {
  name: string
  /** `called` is a player's: the DM types its total and its damage. `sure` needs no roll. */
  roll: number | 'called' | 'sure'
  range: 'melee' | 'ranged'
  touch: boolean
  critical: Critical
  payoff: Payoff
}

export interface BlowSetting {
  key: string
  circumstances: readonly Circumstance[]
  /** The DM's own, on the attack roll. */
  bonus: number
  massiveDamage: boolean
}

export interface AttackRoll {
  /** Null where the total was typed. */
  die: Thrown | null
  total: Total
}

export interface Blow {
  key: string
  stroke: Stroke
  circumstances: readonly Circumstance[]
  /** Null for a blow that needs no roll, or whose total the player has not called. */
  roll: AttackRoll | null
  /** Its `base` is null where nobody has said, and the DM then says whether it hits. */
  ac: Figure
  missChance: { percent: number; die: Thrown } | null
  /** A threat's second roll. */
  confirmation: AttackRoll | null
  /** A threat came to nothing, because the target takes no critical hits. */
  proofAgainstCriticals: boolean
  verdict: Verdict<Hit>
  /** The dice of its damage, and what was added to them. */
  thrown: Thrown[]
  damageParts: Part[]
  harm: Harm | null
  /** Those that are now to be resolved. */
  riders: Delivery[]
}

export function strokeOf({ attack, bonus, name }: Swing, { monster }: Creature): Stroke {
  return {
    name,
    roll: bonus ?? 'sure',
    range: attack.range.startsWith('ranged') ? 'ranged' : 'melee',
    touch: isTouch(attack, monster!),
    critical: criticalOf(attack),
    payoff: payoffOf(attack, monster!),
  }
}

export function calledStroke(range: 'melee' | 'ranged', touch: boolean, damage: DicePart[]): Stroke {
  const payoff = { weapon: null, extra: damage, onCritical: [], riders: [] }
  return { name: 'Attack', roll: 'called', range, touch, critical: { from: 20, times: 2 }, payoff }
}

export function resolveBlow(
  attacker: Creature,
  target: Creature,
  stroke: Stroke,
  tray: Tray,
  setting: BlowSetting,
): Blow {
  const { key } = setting
  const unflankable = defencesOf(target).immunities.includes('flanking')
  const circumstances = setting.circumstances.filter((each) => each !== 'flanking' || !unflankable)
  const of = (whom: 'attacker' | 'target'): Circumstance[] =>
    circumstances.filter((each) => CIRCUMSTANCES[each].of === whom)
  const against = { range: stroke.range, attacker, circumstances: of('target') }
  const ac = figure(target, stroke.touch ? 'touch' : 'ac', against)

  const rollAt = (dieKey: string): AttackRoll | null => {
    if (typeof stroke.roll !== 'number') {
      const called = stroke.roll === 'called' ? tray.total(dieKey) : undefined
      return called === undefined ? null : { die: null, total: { value: called, parts: [] } }
    }
    const die = tray.die(dieKey, 20)
    const { parts } = figure(attacker, 'attack', {
      base: stroke.roll,
      range: stroke.range,
      circumstances: of('attacker'),
    })
    const named = parts.map((part) => (part.label === 'base' ? { ...part, label: 'attack' } : part))
    return {
      die,
      total: totalOf([
        { label: 'on the d20', value: die.face },
        ...named,
        { label: 'other', value: setting.bonus },
      ]),
    }
  }
  // Against an AC that is not known, only a natural 20 is sure.
  const lands = (roll: AttackRoll | null): boolean =>
    !roll || reaches(roll.die?.face ?? null, roll.total.value, ac.base === null ? Infinity : ac.value)

  const roll = rollAt(key)
  const mayLand = lands(roll) || (ac.base === null && roll?.die?.face !== 1)
  const percent = Math.max(figure(target, 'concealment', against).value, figure(attacker, 'missChance').value)
  const missChance =
    mayLand && percent > 0 && stroke.roll !== 'sure'
      ? { percent, die: tray.die(`${key}/concealment`, 100) }
      : null
  const astray = missChance !== null && missChance.die.face <= missChance.percent
  const threat = mayLand && !astray && (roll?.die?.face ?? 0) >= stroke.critical.from
  const proofAgainstCriticals = threat && !hasVitals(target)
  const confirmation = threat && !proofAgainstCriticals ? rollAt(`${key}/confirm`) : null
  const byRule = !lands(roll) || astray ? 'miss' : confirmation && lands(confirmation) ? 'critical' : 'hit'
  const verdict = tray.verdict<Hit>(
    key,
    byRule,
    typeof stroke.roll === 'number' ? ['miss', 'hit', 'critical'] : ['miss', 'hit'],
  )

  const aimed = {
    key,
    stroke,
    circumstances,
    roll,
    ac,
    missChance,
    confirmation,
    proofAgainstCriticals,
    verdict,
  }
  if (verdict.value === 'miss') return { ...aimed, thrown: [], damageParts: [], harm: null, riders: [] }
  const sneaks =
    stroke.roll !== 'sure' &&
    percent === 0 &&
    hasVitals(target) &&
    (circumstances.includes('flanking') || isOffGuard(target, attacker))
  const { parts, thrown, damageParts } = rollPayoff(
    attacker,
    stroke,
    verdict.value === 'critical',
    sneaks,
    tray,
    key,
  )
  const harm =
    parts.length > 0
      ? resolveHarm(target, parts, { massiveDamage: setting.massiveDamage }, tray, `${key}/harm`)
      : null
  return {
    ...aimed,
    thrown,
    damageParts,
    harm,
    riders: stroke.payoff.riders.filter((rider) => isCarried(rider, harm)),
  }
}

/** Whether critical hits and sneak attacks find anything to strike. */
function hasVitals(target: Creature): boolean {
  return (
    !defencesOf(target).immunities.includes('critical hits') ||
    conditionOf(target.vitals, 'exposed') !== undefined
  )
}

function isOffGuard(target: Creature, attacker: Creature): boolean {
  const surprised =
    target.flatFooted ||
    conditionOf(target.vitals, 'flat-footed') ||
    conditionOf(attacker.vitals, 'invisible')
  return (
    (Boolean(surprised) && !defencesOf(target).uncannyDodge) ||
    target.vitals.conditions.some((condition) => ruleOf(condition).dex) ||
    whyHelpless(target) !== null
  )
}

/** A poison or a disease needs a wound to enter by. */
function isCarried({ descriptors = [] }: Delivery, harm: Harm | null): boolean {
  const turnedAside = harm !== null && harm.lethal + harm.nonlethal === 0
  return !turnedAside || !descriptors.some((word) => word === 'poison' || word === 'disease')
}

function times({ groups, bonus }: Dice, factor: number): Dice {
  return {
    groups: groups.map(({ count, sides }) => ({ count: count * factor, sides })),
    bonus: bonus * factor,
  }
}

function rollPayoff(
  attacker: Creature,
  { payoff: { weapon, extra, onCritical }, critical, range, touch }: Stroke,
  isCritical: boolean,
  sneaks: boolean,
  tray: Tray,
  key: string,
): { parts: DamagePart[]; thrown: Thrown[]; damageParts: Part[] } {
  const sneak = sneaks && weapon && attacker.monster && sneakAttackOf(attacker.monster)
  const more = rollDamage([...extra, ...(isCritical ? onCritical : [])], tray, `${key}/extra`)
  if (!weapon) return { ...more, damageParts: [] }

  const factor = isCritical ? critical.times : 1
  const rolled = tray.roll(`${key}/damage${isCritical ? '/critical' : ''}`, times(weapon.dice, factor))
  const sneaked = sneak ? tray.roll(`${key}/sneak`, sneak) : null
  // Strength adds nothing to a touch, any more than to a bolt.
  const changes = figure(attacker, 'damage', { range: touch ? 'ranged' : range }).parts
  const total = totalOf([
    { label: `on ${rolled.thrown?.dice}`, value: rolled.thrown?.face ?? 0 },
    { label: factor > 1 ? `bonus ×${factor}` : 'bonus', value: weapon.dice.bonus * factor },
    ...changes.map((part) => ({ ...part, value: part.value * factor })),
    { label: 'sneak attack', value: sneaked?.total ?? 0 },
  ])
  return {
    parts: [{ amount: Math.max(1, total.value), kinds: weapon.kinds }, ...more.parts],
    thrown: [rolled.thrown, sneaked?.thrown, ...more.thrown].filter(
      (each) => each !== null && each !== undefined,
    ),
    damageParts: total.parts,
  }
}
