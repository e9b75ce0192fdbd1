import type { Monster } from '../../model/monster'

export const MONSTER_FILE = { format: 'lychgate-monsters', version: 1 } as const

/** Every field of every monster, so that an import gives them back whole. */
export function writeMonsterFile(monsters: readonly Monster[]): string {
  return `${JSON.stringify({ ...MONSTER_FILE, monsters }, null, 2)}\n`
}
