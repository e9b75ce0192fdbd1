import { conditionOf, ruleOf } from './conditions'
import type { Being } from './creatures'
import { defencesOf } from './defences'
import { figure, whyHelpless } from './figure'

/** For one whose sheet or stat block does not say. */
const USUAL_SPEED = 30
/** Times its speed. */
export const RUN = 4

function flySpeedOf({ monster }: Being): number {
  return Number(/\bfly\D{0,3}(\d+)/i.exec(monster?.speed ?? '')?.[1] ?? 0)
}

/** The faster of its walking and its flying, as its conditions leave it. */
export function speedOf(being: Being): number {
  const base = Math.max(figure(being, 'speed').base ?? USUAL_SPEED, flySpeedOf(being))
  return figure(being, 'speed', { base }).value
}

export function ignoresGround(being: Being): boolean {
  return (
    flySpeedOf(being) > 0 ||
    defencesOf(being).incorporeal ||
    conditionOf(being.vitals, 'incorporeal') !== undefined
  )
}

/** How far it gets in a turn of flight: four times its speed, or its speed if it has single actions only. */
export function feetOfFlight(being: Being): number {
  if (whyHelpless(being) || hasLostItsTurn(being)) return 0
  const singleActions =
    being.monster?.qualities.some(({ name }) => /single actions? only/i.test(name)) ||
    being.health === 'staggered' ||
    being.health === 'disabled' ||
    being.vitals.conditions.some(({ kind }) => ['staggered', 'slowed', 'nauseated'].includes(kind))
  return speedOf(being) * (singleActions ? 1 : RUN)
}

/** Being cornered does not count: it lasts only until there is a way out. */
function hasLostItsTurn({ vitals }: Being): boolean {
  return vitals.conditions.some((each) => !each.cornered && ruleOf(each).turn === 'lost')
}

/** It fills its squares: it blocks a foe's way, and gives cover. */
export function isStanding(being: Being): boolean {
  return (
    !being.out &&
    being.health !== 'mist' &&
    !whyHelpless(being) &&
    !being.vitals.conditions.some((each) => ruleOf(each).family === 'helpless')
  )
}
