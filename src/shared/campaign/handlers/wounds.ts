import { named, type Being } from '../../combat/creatures'
import { healthOf, isGrave, isUnliving } from '../../combat/health'
import { LIMITS } from '../../model/limits'
import { Refusal } from '../../refusal'

/** Temporary hit points go first. */
export function wound({ vitals, maxHp, monster }: Being, amount: number): void {
  const absorbed = Math.min(vitals.temporary, amount)
  const most = maxHp !== null && isUnliving(monster) ? maxHp : LIMITS.hitPoints
  vitals.temporary -= absorbed
  vitals.damage = Math.min(most, vitals.damage + amount - absorbed)
  if (amount > 0) vitals.stable = false
}

/** Any healing stops the dying, and removes as much nonlethal damage again. Returns the hit points regained. */
export function mend({ vitals, maxHp }: Being, amount: number): number {
  const healed = Math.min(vitals.damage, amount)
  vitals.damage -= healed
  vitals.nonlethal = Math.max(0, vitals.nonlethal - amount)
  if (healed > 0) vitals.stable = maxHp !== null && vitals.damage > maxHp
  return healed
}

export function pastHealing(fallen: readonly Being[]): Refusal {
  return new Refusal(
    `Healing does nothing for the dead or destroyed. To bring back ${named(fallen)}, set the hit points.`,
  )
}

/** The end of a sentence, such as " and is dying", if the vitals have changed gravely since `before` was read. */
export function ending(before: Being): string {
  const health = healthOf(before.vitals, before.maxHp, before.monster)
  if (health === before.health || !isGrave(health)) return ''
  return health === 'mist' ? ' and turns to mist' : ` and is ${health}`
}
