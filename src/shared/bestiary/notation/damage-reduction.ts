import type { Monster } from '../../model/monster'
import { plain } from './scan'

export type DamageReduction = NonNullable<Monster['damageReduction']>

const DAMAGE_REDUCTION = /^(?:(?:damage reduction|DR):? ?)?(\d{1,3}) ?\/ ?([^,;]{0,200}?)\.?$/i

/** Reads "damage reduction 10/cold iron", "DR 5/—" or "5/magic". What nothing overcomes has no material. */
export function parseDamageReduction(text: string): DamageReduction | null {
  const [, amount, material = ''] = DAMAGE_REDUCTION.exec(plain(text)) ?? []
  return amount ? { amount: Number(amount), material: material.toLowerCase().replace(/^-+$/, '') } : null
}

/** "10/cold iron", "5/—". */
export function writeDamageReduction({ amount, material }: DamageReduction): string {
  return `${amount}/${material || '—'}`
}
