import type { Monster } from '../../model/monster'
import { newMonsterId } from '../ids'

/** What to do with a monster whose name the DM's bestiary already has. */
export type TwinChoice = 'skip' | 'replace' | 'keep'

/** All that is needed of one of the DM's monsters to know its twin. */
export type Named = Pick<Monster, 'id' | 'name'>

export interface Match {
  monster: Monster
  /** The DM's monster of the same id, or else of the same name. */
  twin: Named | null
  /** It is the same in every figure as a row above it. */
  repeated: boolean
}

function nameOf({ name }: Named): string {
  return name.normalize().toLowerCase()
}

/** Whether two monsters differ in nothing but their ids and the text that they were read from. */
export function alike(a: Monster, b: Monster): boolean {
  return likenessOf(a) === likenessOf(b)
}

function likenessOf({ id, source, sourceText, ...figures }: Monster): string {
  return JSON.stringify(figures)
}

/** Finds each newcomer's twin. Where several share a name, they are paired in order. */
export function matchesOf(monsters: readonly Monster[], own: readonly Named[]): Match[] {
  const byId = new Map(own.map((monster) => [monster.id, monster]))
  const claimed = new Set(monsters.map(({ id }) => id))
  const byName = new Map<string, Named[]>()
  for (const monster of [...own].reverse().filter(({ id }) => !claimed.has(id))) {
    const namesakes = byName.get(nameOf(monster)) ?? []
    namesakes.push(monster)
    byName.set(nameOf(monster), namesakes)
  }
  const seen = new Set<string>()
  return monsters.map((monster) => {
    const likeness = likenessOf(monster)
    const repeated = seen.has(likeness)
    seen.add(likeness)
    const twin = byId.get(monster.id) ?? (repeated ? null : byName.get(nameOf(monster))?.pop())
    return { monster, twin: twin ?? null, repeated }
  })
}

/** The monsters to save. One that replaces its twin takes that twin's id. */
export function monstersToSave(matches: readonly Match[], choice: TwinChoice): Monster[] {
  const taken = new Set<string>()
  return matches.flatMap(({ monster, twin, repeated }) => {
    if (choice !== 'keep' && (repeated || (twin && choice === 'skip'))) return []
    const wanted = twin && choice === 'replace' ? twin.id : monster.id
    const id =
      taken.has(wanted) || (choice === 'keep' && twin?.id === wanted) ? newMonsterId(monster.name) : wanted
    taken.add(id)
    return { ...monster, id }
  })
}
