import { expect, it } from 'vitest'
import { bundledMonster } from '../bundled'
import { writeMonsterFile } from './monster-file'

it('also gives the defences where format 1 had them, for programs that read them there', () => {
  const [spawn, wolf] = JSON.parse(writeMonsterFile(['vampire-spawn', 'wolf'].map(bundledMonster))).monsters
  expect(spawn.damageReduction).toEqual({ amount: 5, material: 'silver' })
  expect(spawn.qualities.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['fast healing 2', 'resistance to cold 10 and electricity 10']),
  )
  expect(wolf.damageReduction).toBeNull()
})
