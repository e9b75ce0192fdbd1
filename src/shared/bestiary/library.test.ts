import { applyPatches } from 'immer'
import { describe, expect, it } from 'vitest'
import { Id } from '../model/basics'
import { Monster } from '../model/monster'
import { newMonsterId } from './ids'
import { reduceLibrary } from './library'

const monster = (id, hitDice = 1) => Monster.parse({ id, name: id, hitDice })
const start = { monsters: [monster('a'), monster('b')], spells: [] }

describe('reduceLibrary', () => {
  it('replaces in place, adds the rest, and is safe to repeat', () => {
    const command = { type: 'saveMonsters', monsters: [monster('c'), monster('a', 5)] } as const
    const { library, inverse, label } = reduceLibrary(start, command)
    expect(library.monsters).toEqual([monster('a', 5), monster('b'), monster('c')])
    expect(label).toBe('Save 2 monsters')
    expect(reduceLibrary(library, command).library).toEqual(library)
    expect(applyPatches(library, inverse)).toEqual(start)
  })

  it('deletes, and can take it back', () => {
    const { library, inverse, label } = reduceLibrary(start, { type: 'deleteMonsters', ids: ['a'] })
    expect([library.monsters, label]).toEqual([[monster('b')], 'Delete a'])
    expect(applyPatches(library, inverse)).toEqual(start)
  })

  it("refuses to delete what is not the DM's", () => {
    expect(() => reduceLibrary(start, { type: 'deleteMonsters', ids: ['ghoul'] })).toThrow(
      /not one of your own/,
    )
  })
})

it.each(['Bog Wight', '../Ω', '骸骨', 'Élan '.repeat(40)])('makes an id from the name %s', (name) => {
  expect(Id.safeParse(newMonsterId(name)).success).toBe(true)
})
