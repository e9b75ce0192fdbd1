import { enablePatches, produceWithPatches, type Patch } from 'immer'
import * as z from 'zod'
import { Id } from '../model/basics'
import type { Library } from '../model/library'
import { Monster } from '../model/monster'
import { Refusal } from '../refusal'
import { counted } from '../text/format'

enablePatches()

export const LibraryCommand = z.discriminatedUnion('type', [
  /** Replaces the monsters whose ids are there and adds the rest, so it is safe to repeat. */
  z.object({ type: z.literal('saveMonsters'), monsters: z.array(Monster).min(1) }),
  z.object({ type: z.literal('deleteMonsters'), ids: z.array(Id).min(1) }),
])
export type LibraryCommand = z.infer<typeof LibraryCommand>

export interface LibraryChange {
  library: Library
  patches: Patch[]
  inverse: Patch[]
  /** Such as "Save Bog Wight", for the undo button. */
  label: string
}

export function reduceLibrary(library: Library, command: LibraryCommand): LibraryChange {
  return command.type === 'saveMonsters' ? save(library, command.monsters) : remove(library, command.ids)
}

function save(before: Library, monsters: Monster[]): LibraryChange {
  const places = new Map(before.monsters.map(({ id }, place) => [id, place]))
  const [library, patches, inverse] = produceWithPatches(before, (draft) => {
    for (const monster of monsters) {
      const place = places.get(monster.id) ?? places.size
      places.set(monster.id, place)
      draft.monsters[place] = { ...monster, source: 'own' }
    }
  })
  return { library, patches, inverse, label: `Save ${named(monsters)}` }
}

function remove(before: Library, ids: string[]): LibraryChange {
  const doomed = new Set(ids)
  const monsters = before.monsters.filter(({ id }) => doomed.has(id))
  if (monsters.length === 0)
    throw new Refusal('That monster is not one of your own, so it cannot be deleted.')
  const [library, patches, inverse] = produceWithPatches(before, (draft) => {
    draft.monsters = before.monsters.filter(({ id }) => !doomed.has(id))
  })
  return { library, patches, inverse, label: `Delete ${named(monsters)}` }
}

function named(monsters: Monster[]): string {
  return monsters.length === 1 && monsters[0] ? monsters[0].name : counted(monsters.length, 'monster')
}
