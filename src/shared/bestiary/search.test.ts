import { expect, it } from 'vitest'
import { Monster } from '../model/monster'
import { bundledMonsters } from './bundled'
import { indexMonsters } from './search'
import { bundledDragons } from './dragons'

const own = [
  Monster.parse({ id: 'a', name: 'Spectre d’Été', hitDice: 3, tags: ['Barrow'] }),
  Monster.parse({ id: 'b', name: 'Упырь', hitDice: 3 }),
]
const search = indexMonsters([...own, ...bundledMonsters()])
const names = (filter) => search({ text: '', ...filter }).map(({ name }) => name)

it.each([
  ['spectre', 'Spectre'],
  ['skel', 'Human Warrior Skeleton'],
  ['zombie ogre', 'Ogre Zombie'],
  ['ghouls', 'Ghoul'],
  ['wriath', 'Wraith'],
  ['will o wisp', "Will-O'-Wisp"],
  ['dete', 'Spectre d’Été'],
  ['упы', 'Упырь'],
  ['barrow', 'Spectre d’Été'],
  ['demon', 'Dretch'],
])('puts first, for "%s", %s', (text, first) => {
  expect(names({ text })[0]).toBe(first)
})

it.each(['zzqqx', '骸骨', '+^$'])('finds nothing for "%s"', (text) => {
  expect(names({ text })).toEqual([])
})

it('filters by type, Challenge Rating, tag and owner', () => {
  expect(names({ type: 'undead', lowestCr: 1 / 3, highestCr: 1 / 3 })).toEqual(['Human Warrior Skeleton'])
  expect(names({ tag: 'Barrow' })).toEqual(['Spectre d’Été'])
  expect(names({ ownOnly: true })).toHaveLength(2)
})

it('lists a creature whose name starts with a level under the rest of its name', () => {
  const all = names({})
  expect(all[0]).toMatch(/^Aasimar/)
  expect(all[all.indexOf('1st-Level Astral Construct') + 1]).toBe('2nd-Level Astral Construct')
})

it('several words find the name with the fewest others first', () => {
  const dragons = indexMonsters(bundledDragons())
  expect(dragons({ text: 'adult red' })[0].name).toBe('Adult Red Dragon')
})
