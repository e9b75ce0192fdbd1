import { modifierOf } from '../../combat/scores'
import { averageOf, formatDice } from '../../dice/dice'
import { Size, type Monster, type Save, type Trait } from '../../model/monster'
import { listed } from '../../text/format'

export type Abilities = Monster['abilities']

/** A creature without the score has no modifier. */
export function modifierOrNone(score: number | null): number {
  return modifierOf(score ?? 10)
}

/** A figure that the stat block does not give stays unknown. */
export function shifted(figure: number | null, by: number): number | null {
  return figure === null ? null : figure + by
}

/** From a row that runs from Fine to Colossal. A creature of no stated size is Medium. */
export function bySize<Value>(row: readonly Value[], { size }: Monster): Value {
  return row[Size.options.indexOf(size ?? 'Medium')] as Value
}

/** On Armor Class and attack rolls. */
export function sizeModifier(monster: Monster): number {
  return bySize([8, 4, 2, 1, 0, -1, -2, -4, -8], monster)
}

export function slamDice(monster: Monster): string {
  return bySize(['1', '1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '2d8', '4d6'], monster)
}

/** The base attack and base saves of the undead type. */
export function undeadProgress(hitDice: number): Record<Save | 'attack', number> {
  const [half, third] = [Math.floor(hitDice / 2), Math.floor(hitDice / 3)]
  return { attack: half, fort: third, ref: third, will: half + 2 }
}

/** Every die a d12; part of a die rolls as a smaller one. */
export function undeadHitPoints(
  hitDice: number,
  bonus: number,
): Pick<Monster, 'hitDice' | 'hitPointDice' | 'hp'> {
  const groups = [
    { count: Math.floor(hitDice), sides: 12 },
    { count: 1, sides: Math.floor((hitDice % 1) * 12) },
  ].filter(({ count, sides }) => count * sides > 0)
  return { hitDice, hitPointDice: formatDice({ groups, bonus }), hp: averageOf({ groups, bonus }) }
}

export function trait(
  name: string,
  note: string = '',
  save: Save | null = null,
  dc: number | null = null,
): Trait {
  return { name, save, dc, note }
}

export function wrongType({ name, type }: Monster, types: string[]): string | null {
  if (type === 'undead') return `${name} is undead already.`
  return types.includes(type) ? null : `Its type is ${type}, and must be ${listed(types, 'or')}.`
}
