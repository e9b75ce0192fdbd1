import { bonusesTo, nameInWorking, type Bearer, type HeldBonus } from './bonuses'
import { CONDITION_RULES } from './condition-kinds'
import { conditionOf, ruleOf } from './conditions'
import { defencesOf } from './defences'
import { baseScore, modifierOf, modifierShift } from './scores'
import { stackedParts, sumOf, type Part } from './totals'

const MODIFIER_OF_0 = -5
/** What a touch need not get through. */
const WORN = ['armor', 'shield', 'natural armor', 'enhancement']

export interface PrintedAc {
  total: number | null
  touch: number | null
  flatFooted: number | null
}

export function printedAc({ monster, character }: Bearer): PrintedAc {
  return (
    monster?.ac ?? {
      total: character?.ac ?? null,
      touch: character?.touchAc ?? null,
      flatFooted: character?.flatFootedAc ?? null,
    }
  )
}

export interface AcQuestion {
  touch: boolean
  flatFooted: boolean
  /** Why it lies helpless without a condition that says so: "dying". */
  helpless: string | null
  attacker: Bearer | undefined
  versus: readonly string[]
}

/** All that moves a printed AC. */
export function acParts(bearer: Bearer, all: readonly HeldBonus[], question: AcQuestion): Part[] {
  const { touch, helpless, versus } = question
  const fallen = helpless ? CONDITION_RULES.helpless.bonuses! : []
  const worn = bonusesTo(
    [...all, ...fallen.map((bonus) => ({ ...bonus, name: helpless!, family: 'helpless' }))],
    ['ac'],
    versus,
  ).filter(({ type }) => !(touch && type && WORN.includes(type)))
  const natural = touch ? [] : stackedParts(bonusesTo(all, ['naturalArmor'], versus))
  const shift = modifierShift(bearer, all, 'dex')
  const dodge = sumOf(stackedParts(worn.filter(({ type, value }) => type === 'dodge' && value > 0)))
  return [...stackedParts(worn), ...natural, shift, ...dexterityLost(bearer, question, shift.value, dodge)]
}

function dexterityLost(bearer: Bearer, question: AcQuestion, shift: number, dodge: number): Part[] {
  const { total, flatFooted } = printedAc(bearer)
  const printedLoss = total !== null && flatFooted !== null ? total - flatFooted : null
  const score = baseScore(bearer, 'dex')
  const before = score === null ? (printedLoss ?? 0) : modifierOf(score)
  const now = before + shift

  const helpless = causeOf(bearer, 'counts as 0') ?? question.helpless
  if (helpless)
    return [{ label: `${helpless} (Dex counts as 0)`, value: Math.min(0, MODIFIER_OF_0 - now) - dodge }]
  const denied = deniedBy(bearer, question.attacker)
  if (denied) return [{ label: `${denied} (no Dex)`, value: -Math.max(0, now) - dodge }]

  const caught = question.flatFooted || bearer.flatFooted || conditionOf(bearer.vitals, 'flat-footed')
  if (!caught || defencesOf(bearer).uncannyDodge) return []
  // Where the source prints a flat-footed AC, it has counted armor's limit on Dexterity and any dodge of its own.
  const lost = (printedLoss ?? Math.max(0, before)) + Math.max(0, now) - Math.max(0, before)
  return [{ label: 'flat-footed', value: -lost - dodge }]
}

function causeOf({ vitals }: Bearer, dex: string, except?: string): string | undefined {
  const cause = vitals.conditions.find((each) => each.kind !== except && ruleOf(each).dex === dex)
  return cause && nameInWorking(cause)
}

function deniedBy(bearer: Bearer, attacker: Bearer | undefined): string | undefined {
  const inTheGrapple = attacker && conditionOf(attacker.vitals, 'grappling')
  const unseen = attacker && conditionOf(attacker.vitals, 'invisible')
  return causeOf(bearer, 'denied', inTheGrapple && 'grappling') ?? (unseen && 'invisible attacker')
}
