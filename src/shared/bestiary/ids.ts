import type { Random } from '../dice/dice'

const LONGEST_SLUG = 60

/** "Mummy Lord, 10th-Level Cleric" as "mummy-lord-10th-level-cleric". */
function slugOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g)
  return words?.join('-').slice(0, LONGEST_SLUG) ?? 'monster'
}

/** Its random end keeps it apart from bundled ids, and from those made on another DM's machine. */
export function newMonsterId(name: string, random: Random = Math.random): string {
  return `${slugOf(name)}-${Math.floor(random() * 36 ** 8).toString(36)}`
}
