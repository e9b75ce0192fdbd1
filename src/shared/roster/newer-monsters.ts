import type { Encounter } from '../model/encounter'
import { Monster } from '../model/monster'

/** The stat blocks of the bestiary that have changed since a prepared encounter copied them. */
export function newerMonsters(encounter: Encounter, bestiary: readonly Monster[]): Monster[] {
  if (encounter.status !== 'prepared') return []
  const copies = new Map(encounter.monsters.map((copy) => [copy.id, copy]))
  return bestiary.filter(
    (monster) => copies.has(monster.id) && inPlay(monster) !== inPlay(copies.get(monster.id)!),
  )
}

/** Parsing puts the fields in one order. Tags and the source text play no part in a fight. */
function inPlay(monster: Monster): string {
  return JSON.stringify(Monster.parse({ ...monster, tags: [], sourceText: '' }))
}
