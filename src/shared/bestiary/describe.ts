import type { Aura, Monster } from '../model/monster'
import type { TurningAbility } from '../model/turning-ability'
import { capitalised, signed } from '../text/format'

/** "Medium undead (incorporeal)". */
export function describeType({ size, type, subtypes, kinds }: Monster): string {
  const others = [...new Set([...kinds, ...subtypes])].join(', ')
  return capitalised([size, type, others && `(${others})`].filter(Boolean).join(' '))
}

export function describeAura(aura: Aura): string {
  if (aura.kind === 'desecrating') return `hinders turning checks made within ${aura.range} ft.`
  const whom = aura.subtype ? `${aura.subtype} undead` : 'undead'
  return `${whom} within ${aura.range} ft. have at least ${signed(aura.turnResistance)} turn resistance`
}

/** "cleric 10, negative energy". */
export function describeTurning({ classes, energy }: TurningAbility): string {
  const levels = Object.entries(classes).flatMap(([name, level]) => (level > 0 ? `${name} ${level}` : []))
  return [...levels, `${energy} energy`].join(', ')
}
