import { expect, it } from 'vitest'
import { Library } from '../../model/library'
import { Monster } from '../../model/monster'
import { Spell } from '../../model/spell'
import { reduceLibrary } from '../library'

const chill = (damage) => Spell.parse({ name: 'Grave Chill', damage })
const HAG = Monster.parse({
  id: 'hag',
  name: 'Hag',
  hitDice: 3,
  spellLike: [{ name: 'grave chill', casterLevel: 3 }],
})
const after = (...commands) =>
  commands.reduce(
    (library, command) => reduceLibrary(library, command).library,
    Library.parse({ monsters: [] }),
  )
const WRITE = { type: 'saveSpell', spell: chill('1d6 cold') }
const MAKE = { type: 'saveMonsters', monsters: [HAG] }

it('gives a monster a copy of the DM’s spell that it names, whichever came first', () => {
  for (const { monsters } of [after(WRITE, MAKE), after(MAKE, WRITE)])
    expect(monsters[0].ownSpells).toEqual([chill('1d6 cold')])
})

it('keeps that copy in step with an edit and a deletion', () => {
  const edited = after(WRITE, MAKE, { type: 'saveSpell', spell: chill('2d6 cold'), replaces: 'Grave Chill' })
  expect(edited).toMatchObject({
    spells: [{ damage: '2d6 cold' }],
    monsters: [{ ownSpells: [{ damage: '2d6 cold' }] }],
  })
  expect(after(WRITE, MAKE, { type: 'deleteSpell', name: 'grave chill' })).toMatchObject({
    spells: [],
    monsters: [{ ownSpells: [] }],
  })
})

it('refuses a second spell of one name', () => {
  expect(() => after(WRITE, WRITE)).toThrow('You already have a spell called Grave Chill.')
})
