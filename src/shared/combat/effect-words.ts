import type { Effect, TypedBonus } from '../model/effect'
import { BONUS_TARGETS } from '../model/figure-words'
import { listed, signed } from '../text/format'

function amountOf({ to, value, type }: TypedBonus): string {
  if (to === 'concealment' || to === 'missChance') return `${value}%`
  return `${signed(value)}${to === 'speed' ? ' ft' : ''}${type ? ` ${type}` : ''} to`
}

/** "+1 luck to attacks and saves; +4 morale to saves against fear". */
export function wordBonuses(bonuses: readonly TypedBonus[]): string {
  const alike = new Map<string, string[]>()
  for (const bonus of bonuses) {
    const target = `${BONUS_TARGETS[bonus.to]}${bonus.versus ? ` against ${bonus.versus}` : ''}`
    alike.set(amountOf(bonus), [...(alike.get(amountOf(bonus)) ?? []), target])
  }
  return [...alike].map(([amount, targets]) => `${amount} ${listed(targets)}`).join('; ')
}

/** What an effect does, in a sentence or two. */
export function wordEffect({ bonuses, eachTurn, note }: Effect): string {
  const figures = [wordBonuses(bonuses), eachTurn && `${eachTurn} each turn`].filter(Boolean).join('; ')
  return [figures && `${figures}.`, note].filter(Boolean).join(' ')
}
