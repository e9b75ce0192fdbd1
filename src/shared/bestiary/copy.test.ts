import { expect, it } from 'vitest'
import { Monster } from '../model/monster'
import { copyOf } from './copy'

const ghoul = Monster.parse({ id: 'ghoul', name: 'Ghoul', hitDice: 2, source: 'core' })

it("makes the DM's own copy, under a new id and a free name", () => {
  const first = copyOf(ghoul, [ghoul])
  expect(first).toMatchObject({ name: 'Ghoul (copy)', source: 'own', hitDice: 2 })
  expect(first.id).not.toBe(ghoul.id)
  expect(copyOf(first, [ghoul, first]).name).toBe('Ghoul (copy 2)')
})

it('keeps the longest name within the limit', () => {
  expect(Monster.safeParse(copyOf({ ...ghoul, name: 'G'.repeat(200) }, [])).success).toBe(true)
})
