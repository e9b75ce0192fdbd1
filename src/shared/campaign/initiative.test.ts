import { describe, expect, test } from 'vitest'
import { seededRandom } from '../dice/dice'
import { cleric, GHOUL, monster, SKELETON, Table } from './fixtures/table'
import { initiativeRoll } from './rolls'

const abc = () => new Table({ foes: ['A', 'B', 'C'].map((name) => monster(name)) })
const started = () => abc().start({ A: 20, B: 15, C: 10 })

describe('the order', () => {
  test('ties go to the higher modifier, then to the roll-off', () => {
    const table = new Table({ foes: [monster('A'), monster('B'), monster('Quick', { initiative: 4 })] })
    for (const [label, rollOff] of [
      ['A', 0.2],
      ['B', 0.9],
      ['Quick', 0.1],
    ])
      table.run('setInitiative', { ids: [label], count: 12, rollOff })
    expect(table.labels).toEqual(['Quick', 'B', 'A'])
  })

  test('a group shares one roll, and the players’ counts are left to be typed', () => {
    const table = new Table({
      party: [cleric()],
      foes: [
        [{ ...GHOUL, initiative: 2 }, 3],
        [SKELETON, 2],
      ],
    })
    const roll = initiativeRoll(table.campaign, table.encounter, { byGroup: true }, seededRandom(1))
    table.run(roll.type, roll)
    expect(roll.rolls.map(({ ids }) => ids.length)).toEqual([3, 2])
    expect(table.row('Ghoul 3').combatant.initiative).toBe(roll.rolls[0].d20 + 2)
    expect(table.rows.at(-1)).toMatchObject({ label: 'Maerwen', combatant: { initiative: null } })
  })

  test('the DM’s reordering survives another’s new count', () => {
    const table = started()
      .run('moveCombatant', { id: 'C', toIndex: 1 })
      .run('setInitiative', { ids: ['A'], count: 1 })
    expect(table.rows.map(({ label, combatant }) => [label, combatant.initiative])).toEqual([
      ['C', 15],
      ['B', 15],
      ['A', 1],
    ])
  })

  test('the first turn follows counts typed after the start, until someone acts', () => {
    const table = abc()
      .start({ A: 10 })
      .run('setInitiative', { ids: ['B'], count: 18 })
    expect([table.active, table.row('A').flatFooted]).toEqual(['B', true])
    table.next()
    table.run('setInitiative', { ids: ['C'], count: 25 })
    expect([table.active, ...table.next(3)]).toEqual(['A', 'C', 'C', 'B'])
  })
})

describe('turns', () => {
  test('go round, and each is flat-footed until its first', () => {
    const table = started()
    expect(table.rows.map(({ flatFooted }) => flatFooted)).toEqual([false, true, true])
    expect([table.next(3), table.encounter.round]).toEqual([['B', 'C', 'A'], 2])
  })

  test('the surprised sit out the surprise round', () => {
    const table = abc().run('editCombatants', { ids: ['A'], changes: { surprised: true } })
    table.start({ A: 20, B: 15, C: 10 }, true)
    expect([table.encounter.round, table.active]).toEqual([0, 'B'])
    expect([table.next(2), table.encounter.round]).toEqual([['C', 'A'], 1])
  })

  test('skip the destroyed', () => {
    expect(started().damage(['B'], 99).next()).toEqual(['C'])
  })

  test('a delay moves the count, and the one who was interrupted goes next', () => {
    const table = started().run('delay')
    table.next()
    table.run('actNow', { id: 'A' })
    expect([table.active, table.labels, table.row('A').combatant.initiative]).toEqual([
      'A',
      ['B', 'A', 'C'],
      10,
    ])
    expect(table.next(3)).toEqual(['C', 'B', 'A'])
  })

  test('a delay that is never taken up ends at the next turn', () => {
    const table = started().run('delay')
    expect(table.next(2)).toEqual(['C', 'A'])
    expect(() => table.run('actNow', { id: 'A' })).toThrow('A is neither delaying')
  })

  test('a readied action taken in the next round costs that round’s turn', () => {
    const table = started()
    table.next(2)
    table.run('ready').run('actNow', { id: 'C' })
    expect([table.active, table.labels]).toEqual(['A', ['C', 'A', 'B']])
    expect([table.next(2), table.encounter.round]).toEqual([['B', 'C'], 3])
  })

  test.each([
    [18, ['C', 'A', 'Late']],
    [12, ['Late', 'C', 'A']],
  ])('a latecomer on %i acts when that count next comes', (count, turns) => {
    const table = started()
    table.next()
    expect(
      table
        .add(monster('Late'))
        .run('setInitiative', { ids: ['Late'], count })
        .next(3),
    ).toEqual(turns)
  })

  test('a latecomer does not take the opening turn', () => {
    const table = started()
      .add(monster('Late'))
      .run('setInitiative', { ids: ['Late'], count: 25 })
    expect([table.active, ...table.next(3)]).toEqual(['A', 'B', 'C', 'Late'])
  })

  test('leaving on one’s own turn passes it on, into the next round if need be', () => {
    const table = started().run('removeCombatants', { ids: ['A'] })
    expect([table.active, table.next()]).toEqual(['B', ['C']])
    table.run('removeCombatants', { ids: ['C'] })
    expect([table.active, table.encounter.round]).toEqual(['B', 2])
  })

  test('wait for the fight to start', () => {
    expect(() => abc().next()).toThrow('Crypt has not started')
  })
})

describe('a duration', () => {
  const dazedOnTurnOfB = () => {
    const table = started()
    table.next()
    return table.run('addCondition', { ids: ['C'], name: 'Dazed', span: 1 })
  }

  test.each([
    ['stays', (table) => table.next(), 'B'],
    ['delays', (table) => table.run('delay'), 'B'],
    ['leaves', (table) => table.run('removeCombatants', { ids: ['B'] }), 'C'],
  ])('ends just before its count when its source %s', (_, act, after) => {
    const table = dazedOnTurnOfB()
    act(table)
    expect([table.next(), table.conditions('C')]).toEqual([['A'], ['Dazed, 1 round left']])
    expect([table.next(), table.conditions('C')]).toEqual([[after], []])
    expect(table.log.at(-1)).toBe('Dazed ends for C.')
  })

  test('runs its full length where nobody has a count', () => {
    const table = abc().start()
    table.next(2)
    table.run('addCondition', { ids: ['A'], name: 'Dazed', span: 1 }).next(2)
    expect(table.conditions('A')).toHaveLength(1)
    table.next()
    expect(table.conditions('A')).toEqual([])
  })

  test('can be changed', () => {
    const table = dazedOnTurnOfB()
    table.run('editCondition', { id: 'C', conditionId: table.row('C').conditions[0].id, span: 4 })
    expect(table.conditions('C')).toEqual(['Dazed, 4 rounds left'])
  })
})
