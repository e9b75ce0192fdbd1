import type { Monster } from './monster'

/** Every kind that a turner could target it by. */
export function kindsOf(monster: Monster): string[] {
  return [...new Set([monster.type, ...monster.subtypes, ...monster.kinds])]
}
