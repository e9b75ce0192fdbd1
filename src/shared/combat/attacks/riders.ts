import { parseDice } from '../../dice/dice'
import { ENERGIES } from '../../model/defence-words'
import type { Attack, Monster, Save, Trait } from '../../model/monster'
import type { Power } from '../../model/power'
import type { DamageKind } from '../damage/kinds'
import { parseDamageLine, type DicePart } from '../damage/line'
import type { Delivery } from '../impacts/delivery'
import { lossesIn } from '../impacts/losses'
import { deliveryOfTrait } from '../impacts/traits'
import { kindsOfAttack } from './weapons'

/** All that a hit does. */
export interface Payoff {
  /** What a critical hit multiplies. Null for an attack that deals no hit points. */
  weapon: DicePart | null
  extra: DicePart[]
  onCritical: DicePart[]
  riders: Delivery[]
}

const ON_CRITICAL = /\(\s*(?:\+|plus )\s*(\d+d\d+) on (?:a )?critical(?: hit)?\s*\)/i
const DC_ASIDE = /\(?\s*(?:(fort|ref|will)\w* )?DC ?(\d+)(?: (fort|ref|will)\w*)?\s*\)?/i
/** Splits at "plus" and "and", outside brackets. */
const JOINT = /(?:\bplus\b|\band\b|^\s*\+)(?![^(]*\))/i

/** Reads what follows an attack's dice, such as "plus 1d6 fire plus poison", with the help of its stat block. */
export function payoffOf(attack: Attack, monster: Monster): Payoff {
  const kinds = kindsOfAttack(attack, monster)
  const dice = parseDice(attack.damage)
  const burst = parseDice(ON_CRITICAL.exec(attack.rider)?.[1] ?? '')
  const [first = '', ...others] = attack.rider
    .replace(ON_CRITICAL, '')
    .split(JOINT)
    .map((phrase) => phrase.trim())
  const payoff: Payoff = {
    weapon: dice && (dice.groups.length > 0 || dice.bonus > 0) ? { dice, kinds } : null,
    extra: [],
    onCritical: burst ? [{ dice: burst, kinds }] : [],
    riders: monster.powers.filter((power) => follows(power, attack)),
  }

  // Words straight after the dice say what the dice are: "2d6 electricity", "1d6 Str".
  const energy = ENERGIES.find((each) => new RegExp(`^${each}\\b(?! level)`, 'i').test(first))
  const losses = lossesIn(`${attack.damage} ${first}`)
  const isLoss = dice !== null && (losses.abilityDamage.length > 0 || losses.negativeLevels !== '')
  if (payoff.weapon && energy) payoff.weapon.kinds = [energy]
  if (isLoss) payoff.weapon = null
  const phrases = [isLoss ? `${attack.damage} ${first}` : energy ? '' : first, ...others]

  // A range increment or the other hand's dice are neither damage nor a rider.
  for (const phrase of phrases.filter((each) => /^[\p{L}\d]/u.test(each))) {
    const extra = extraDamage(phrase, kinds)
    if (extra) payoff.extra.push(...extra)
    else addRider(payoff, phrase, monster)
  }
  if (monster.powers.length === 0) payoff.riders.push(...tiedByNote(attack, monster, payoff))
  return payoff
}

function follows({ follows: names }: Power, { name, range }: Attack): boolean {
  return names.some((word) =>
    word === 'any' ? range.startsWith('melee') : name.toLowerCase().includes(word),
  )
}

/** Of "3d6 sonic or 3d6 electricity", the first. */
function extraDamage(phrase: string, kinds: readonly DamageKind[]): DicePart[] | null {
  const line = parseDamageLine(phrase.replace(/ or .*/, ''))
  if ('error' in line || line.value.save || lossesIn(phrase).abilityDamage.length > 0) return null
  return line.value.parts.map((part) => (part.kinds.length > 0 ? part : { ...part, kinds }))
}

/** "Paralyzing touch" is what "paralysis" means, and "Constitution drain" what "1d6 Con drain" does. */
function isNamedBy(name: string, phrase: string): boolean {
  const words = (text: string): string[] => text.toLowerCase().match(/(?<![\d\p{L}])\p{L}{3,}/gu) ?? []
  const alike = (one: string, other: string): boolean =>
    one.startsWith(other.slice(0, 6)) || other.startsWith(one.slice(0, 6))
  const sought = words(phrase).filter((word) => word !== 'damage')
  return sought.length > 0 && sought.every((word) => words(name).some((other) => alike(word, other)))
}

function addRider({ riders }: Payoff, phrase: string, monster: Monster): void {
  const [aside = '', before, dc, after] = DC_ASIDE.exec(phrase) ?? []
  const words = phrase.replace(aside, '').trim()
  const name = words.replace(/\(.*/, '').trim() || 'Save'
  const { abilityDamage, negativeLevels } = lossesIn(words)
  const covers = (rider: Delivery): boolean =>
    isNamedBy(rider.name, name) ||
    (rider.descriptors ?? []).includes(name.toLowerCase()) ||
    Boolean(rider.condition && isNamedBy(rider.condition, name.replace(/ness$/, ''))) ||
    Boolean(rider.abilityDamage?.length && (abilityDamage.length > 0 || /^ability/i.test(name))) ||
    Boolean(rider.negativeLevels && /negative level/i.test(name))
  if (riders.some(covers)) return
  const power = monster.powers.find((each) => isNamedBy(each.name, name) && !each.area)
  if (power) return void riders.push(power)

  const trait = traitsOf(monster).find((each) => isNamedBy(each.name, name))
  const told = deliveryOfTrait({
    name: trait?.name ?? name,
    save: ((before ?? after)?.toLowerCase() as Save | undefined) ?? trait?.save ?? null,
    dc: dc ? Number(dc) : (trait?.dc ?? null),
    note: trait?.note || words.slice(name.length).trim(),
  })
  riders.push({
    ...told,
    ...(abilityDamage.length > 0 && { abilityDamage }),
    ...(negativeLevels && { negativeLevels }),
  })
}

function traitsOf({ specialAttacks, qualities }: Monster): Trait[] {
  return [...specialAttacks, ...qualities]
}

/** A trait whose note begins with the attack's name, as "bite; a day later…" does, follows it unannounced. */
function tiedByNote({ name }: Attack, monster: Monster, { riders }: Payoff): Delivery[] {
  const weapon = name.toLowerCase().replace(/s$/, '')
  return monster.specialAttacks
    .filter(
      (trait) =>
        trait.dc !== null && trait.note.toLowerCase().split(/[;,:]/)[0]!.split(' or ').includes(weapon),
    )
    .filter((trait) => !riders.some((rider) => rider.name.toLowerCase() === trait.name.toLowerCase()))
    .map(deliveryOfTrait)
}

/** The dice that it adds against one who is flanked or caught off guard. */
export function sneakAttackOf(monster: Monster): DicePart['dice'] | null {
  const sneak = /sneak attack/i
  const power = monster.powers.find(({ name }) => sneak.test(name))
  const trait = traitsOf(monster).find(({ name }) => sneak.test(name))
  return parseDice(/\d+d6/.exec(`${power?.damage} ${trait?.name} ${trait?.note}`)?.[0] ?? '')
}
