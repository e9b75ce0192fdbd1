import type { Monster } from '../../model/monster'

/** The first that fits counts, so a longer name stands before one that it holds. */
const ARMORS: [name: RegExp, bonus: number][] = [
  [/full plate/, 8],
  [/half-plate/, 7],
  [/banded|splint/, 6],
  [/chainmail|breastplate/, 5],
  [/chain shirt|scale mail|mage armor/, 4],
  [/studded leather|\bhide\b/, 3],
  [/leather/, 2],
  [/padded/, 1],
  [/bracers of armor/, 0],
]
const SHIELDS: [name: RegExp, bonus: number][] = [
  [/tower shield/, 4],
  [/(?:heavy|large) (?:\w+ )?shield/, 2],
  [/(?:light|small) (?:\w+ )?shield|buckler/, 1],
]

const plusOf = (text: string): number => Number(/\+(\d+)/.exec(text)?.[1] ?? 0)

function bonusFrom(table: [RegExp, number][], other: RegExp, { gear, speed, sourceText }: Monster): number {
  const known = (text: string): number | undefined => table.find(([name]) => name.test(text))?.[1]
  // In "AC 16 (+5 natural, +3 hide armor)" the figure is the whole bonus; in "+1 hide armor" it is the enhancement.
  const parts = /(?:\bac|armor class)\b[^(\n]*\(([^)]*)\)/.exec(sourceText.toLowerCase())?.[1] ?? ''
  const part = parts.split(',').find((text) => known(text) !== undefined || other.test(text))
  if (part) return plusOf(part)
  const item = `${gear},${speed}`
    .toLowerCase()
    .split(/[,;]/)
    .find((text) => known(text) !== undefined)
  return item ? (known(item) ?? 0) + plusOf(item) : 0
}

/** What its armor and its shield add to Armor Class, as far as its gear, its speed and its source tell. */
export function wornBy(monster: Monster): { armor: number; shield: number } {
  return {
    armor: bonusFrom(ARMORS, /\d armor/, monster),
    shield: bonusFrom(SHIELDS, /shield/, monster),
  }
}

/** Its gear less its armor. */
export function unarmoredGear({ gear }: Monster): string {
  return gear
    .split(', ')
    .filter((item) => !ARMORS.some(([name]) => name.test(item.toLowerCase())))
    .join(', ')
}

/** "40 ft. (8 squares)", of "30 ft. in hide armor (6 squares); base speed 40 ft." */
export function unarmoredSpeed({ speed }: Monster): string {
  const [, feet, others = ''] = /\bbase (?:land )?speed (\d+) ft\.?(.*)/.exec(speed) ?? []
  return feet
    ? `${feet} ft. (${Number(feet) / 5} squares)${others.replace(/base (\w+) speed/g, '$1')}`
    : speed
}
