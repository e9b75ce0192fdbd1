import { expect, test } from 'vitest'
import { seededRandom } from '../dice/dice'
import { cleric, GHOUL, monster, sheet, Table } from './fixtures/table'
import { rollHitPoints } from './rolls'

const fight = (...foes) => new Table({ party: [cleric()], foes }).start()
const hurt = (table, label, amount, more = {}) => table.damage([label], amount, { ...more }).row(label)

test.each([
  [1, 'hurt'],
  [10, 'badly hurt'],
  [20, 'disabled'],
  [21, 'dying'],
  [29, 'dying'],
  [30, 'dead'],
])('%i damage leaves a character of 20 hit points %s', (amount, health) =>
  expect(hurt(fight(), 'Maerwen', amount).health).toBe(health),
)

test.each([
  [{ type: 'undead' }, 0, 'destroyed'],
  [{ type: 'construct' }, 0, 'destroyed'],
  [{ turnsToMist: true }, 0, 'mist'],
  [{ type: 'humanoid' }, -2, 'dying'],
])('%o falls to %i and is %s', (kind, hp, health) => {
  expect(hurt(fight(monster('It', kind)), 'It', 15)).toMatchObject({ hp, health })
})

test('those who save take half, rounded down', () => {
  const table = fight([GHOUL, 2]).damage(['Ghoul 1', 'Ghoul 2'], 13, { halved: ['Ghoul 2'] })
  expect(table.log.slice(-2)).toEqual([
    'Ghoul 1 takes 13 damage and is destroyed.',
    'Ghoul 2 takes 6 damage (13; −7 half).',
  ])
})

test('temporary hit points go first, and healing does not bring them back', () => {
  const table = fight().run('setHitPoints', { ids: ['Maerwen'], temporary: 5 })
  expect(hurt(table, 'Maerwen', 8).hp).toBe(17)
  expect(table.heal(['Maerwen'], 9).row('Maerwen')).toMatchObject({
    hp: 20,
    vitals: { temporary: 0 },
  })
})

test('nonlethal damage staggers, then knocks out, and never harms the undead', () => {
  const table = fight(GHOUL)
  expect(hurt(table, 'Maerwen', 20, { as: 'nonlethal' }).health).toBe('staggered')
  expect(hurt(table, 'Maerwen', 1, { as: 'nonlethal' }).health).toBe('unconscious')
  expect(hurt(table, 'Ghoul', 20, { as: 'nonlethal' }).health).toBe('unhurt')
})

test('the dying are made stable by hand or by any healing, until they are hurt again', () => {
  const table = fight()
  expect(hurt(table, 'Maerwen', 25).duty).toContain('d%')
  expect(table.run('stabilise', { ids: ['Maerwen'] }).row('Maerwen').health).toBe('stable')
  expect(hurt(table, 'Maerwen', 1).health).toBe('dying')
  expect(table.heal(['Maerwen'], 1).row('Maerwen').health).toBe('stable')
})

test('one who was healed on their feet is dying when they fall, however they fall', () => {
  const table = fight()
  hurt(table, 'Maerwen', 5)
  table.heal(['Maerwen'], 2)
  expect(table.row('Maerwen').vitals.stable).toBe(false)
  expect(table.run('setHitPoints', { ids: ['Maerwen'], hp: -3 }).row('Maerwen').health).toBe('dying')
  table.run('stabilise', { ids: ['Maerwen'] })
  expect(table.run('setHitPoints', { ids: ['Maerwen'], hp: -2 }).row('Maerwen').health).toBe('stable')
  expect(table.run('setHitPoints', { ids: ['Maerwen'], hp: -4 }).row('Maerwen').health).toBe('dying')
})

test.each([
  [0, 5, 'badly hurt'],
  [-3, 5, 'badly hurt'],
  [-3, 3, 'disabled'],
  [-3, 2, 'dying'],
  [-10, 20, 'dead'],
])('at %i hit points, %i temporary ones leave a character %s', (hp, temporary, health) => {
  const table = fight().run('setHitPoints', { ids: ['Maerwen'], hp })
  expect(table.run('setHitPoints', { ids: ['Maerwen'], temporary }).row('Maerwen').health).toBe(health)
})

test('a swarm breaks up at 0, and takes no more turns', () => {
  const table = fight(monster('Rats', { type: 'animal', subtypes: ['swarm'] }))
  expect(hurt(table, 'Rats', 12).out).toBe(false)
  expect(hurt(table, 'Rats', 1)).toMatchObject({ health: 'broken up', out: true })
  expect(table.log.at(-1)).toBe('Rats takes 1 damage and is broken up.')
})

test('healing does not raise the dead, but the DM’s own figure does', () => {
  const table = fight(GHOUL)
  hurt(table, 'Ghoul', 50)
  expect(() => table.heal(['Ghoul'], 5)).toThrow('set the hit points')
  expect(table.run('setHitPoints', { ids: ['Ghoul'], hp: 30 }).row('Ghoul')).toMatchObject({
    hp: 30,
    maxHp: 30,
    out: false,
  })
})

test('a character with no maximum just counts damage', () => {
  const table = new Table({ party: [sheet('Tobble', {}, { maxHp: null })] })
  expect(hurt(table, 'Tobble', 500)).toMatchObject({ hp: null, health: 'hurt' })
})

test('a monster with only Hit Dice starts with their average, or rolls them', () => {
  const bare = monster('Bare', { hitDice: 4, hp: null })
  expect(fight(bare).row('Bare').hp).toBe(26)
  const rolled = rollHitPoints(bare, 50, seededRandom(3))
  expect(new Set(rolled).size).toBeGreaterThan(5)
  expect(rolled.filter((hp) => hp < 4 || hp > 48)).toEqual([])
  expect(
    fight()
      .run('addMonsters', { monster: bare, count: 2, hitPoints: [7, 31] })
      .rows.map(({ hp }) => hp),
  ).toEqual([20, 7, 31])
})
