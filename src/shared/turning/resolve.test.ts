import { describe, expect, test } from 'vitest'
import { play, scenarioWith } from './fixtures/play'
import { diceNeeded, dutyUnder, explain, resolveAttempt, workingOf } from './index'
import { readScenario } from './scenario/read'

const undead = (id, hitDice, more = {}) => ({ id, hitDice, distance: 10, ...more })
const outcomes = (given) => play(scenarioWith(given)).creatures.map(({ outcome }) => outcome)

describe('dispel', () => {
  const turned = (id, hitDice, turningCheck, distance = 10) =>
    undead(id, hitDice, { conditions: ['turned'], turningCheck, distance })
  const dispel = (...creatures) =>
    outcomes({ attempt: { mode: 'dispel' }, creatures, dice: { check: 12, damage: 10 } })

  test('frees those whose check it matches, and only the turned', () => {
    expect(dispel(turned('a', 2, 12), turned('b', 2, 13), undead('c', 2))).toEqual([
      'freed',
      'unaffected',
      'unaffected',
    ])
  })

  test('reaches any weight, as far as the budget pays', () => {
    expect(dispel(turned('a', 15, 5), turned('b', 2, 5, 20))).toEqual(['freed', 'unaffected'])
  })
})

describe('bolster', () => {
  test('needs no damage dice, skips nobody, and helps only the lighter', () => {
    const creatures = [
      undead('a', 1, { conditions: ['turned', 'commanded'] }),
      undead('b', 5, { turnResistance: 2 }),
      undead('c', 1, { bolsteredTo: 7 }),
      undead('d', 1, { bolsteredTo: 9 }),
    ]
    const result = play(scenarioWith({ attempt: { mode: 'bolster' }, creatures, dice: { check: 13 } }))
    expect(result).toMatchObject({ reach: 7, budget: null, dice: { damage: null } })
    expect(result.creatures.map(({ outcome }) => outcome)).toEqual([
      'bolstered',
      'unaffected',
      'bolstered',
      'unaffected',
    ])
  })

  test('the bolstered weight counts for the reach, the cost and destruction', () => {
    const creatures = [undead('a', 1, { bolsteredTo: 7 }), undead('b', 1, { bolsteredTo: 6 })]
    const result = play(scenarioWith({ creatures, dice: { check: 10, damage: 2 } }))
    expect(result.creatures).toMatchObject([{ outcome: 'unaffected' }, { outcome: 'turned', paid: 6 }])
  })
})

describe('dice', () => {
  const turner = { classes: { cleric: 5 }, charisma: 10, bonuses: { damageDice: 1 } }

  test.each([
    ['standard', '3d6'],
    ['unholy', '1d6'],
    ['streamlined', '4d6'],
  ])('a bonus die joins those of %s', (rules, label) => {
    expect(diceNeeded(readScenario(scenarioWith({ rules, turner })).attempt).damage.label).toBe(label)
  })

  test('under unholy it adds to the fixed budget', () => {
    expect(play(scenarioWith({ rules: 'unholy', turner, dice: { damage: 4 } })).budget.total).toBe(19)
  })

  test('a die that is missing is refused, never guessed', () => {
    const { attempt } = readScenario(
      scenarioWith({ rules: 'unholy', turner, creatures: [undead('constructor', 2, { kinds: ['demon'] })] }),
    )
    expect(() => resolveAttempt(attempt, { check: 15, damage: null, saves: {} })).toThrow(
      '1d6 has not been rolled',
    )
    expect(() => resolveAttempt(attempt, { check: 15, damage: 3, saves: {} })).toThrow(
      'Will save of constructor',
    )
  })
})

describe('words', () => {
  const creatures = [
    undead('vampire', 9, { turnResistance: 4 }),
    undead('ghast', 6),
    undead('wight', 4, { distance: 20 }),
    undead('rat', 0.5, { distance: 30 }),
  ]
  const result = play(scenarioWith({ creatures, dice: { check: 12, damage: 2 } }))

  test('each creature is told why', () => {
    expect(result.creatures.map(explain)).toEqual([
      '9 HD + 4 turn resistance: too heavy for a reach of 6.',
      '6 HD: within the reach of 6.',
      '4 HD: within the reach of 6. Needs 4 HD, with only 2 left.',
      '1/2 HD: within the reach of 6. The budget ran out before its turn came.',
    ])
  })

  test('each total shows its parts', () => {
    expect(workingOf(result).map(({ text }) => text)).toEqual([
      'Turning level 6 = 6 cleric',
      'Check 12 = 12 on the d20; reaches 6 HD (level 6 + 0)',
      'Budget 8 HD = 2 on 2d6 + 6 level; 6 of 8 spent',
    ])
  })
})

test('effects last as the rule says, and approaching ends only a turning', () => {
  const ending = (rules, mode, hitDice) =>
    play(scenarioWith({ rules, attempt: { mode }, creatures: [undead('it', hitDice)], dice: { check: 20 } }))
      .creatures[0].ending
  expect(ending('standard', 'turn', 4)).toMatchObject({ lasts: 10, approachEnds: true })
  expect(ending('streamlined', 'drive', 1)).toMatchObject({ keepsBeyond: 60 })
  expect(dutyUnder('streamlined', 'turned', 'Maerwen')).toContain('beyond 60 ft of Maerwen')
  expect(ending('unholy', 'turn', 10)).toMatchObject({ lasts: 'encounter', approachEnds: false })
  expect(ending('standard', 'rebuke', 1).lasts).toBe('lasting')
  expect(ending('standard', 'turn', 1)).toBeNull()
})
