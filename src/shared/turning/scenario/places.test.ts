import { expect, test } from 'vitest'
import cases from '../../grid/fixtures/cases.json'
import { play, scenarioWith } from '../fixtures/play'
import { readScenario } from './read'
import { scenarioText } from './write'

test.each(cases)('$scenario.name', ({ scenario, expect: expected }) => {
  const { creatures } = play(scenario)
  const found = readScenario(scenario).attempt.creatures.map(({ id, distance, totalCover }, index) => [
    id,
    { distance, totalCover, outcome: creatures[index].outcome },
  ])
  expect(Object.fromEntries(found)).toEqual(expected)
})

test.each(cases)('$scenario.name, written and read again', ({ scenario }) => {
  const { attempt } = readScenario(scenario)
  const footprint = ({ at, squares = 1, height = 0 }) => ({ at, squares, height })
  const creatures = new Map(scenario.creatures.map((each) => [each.id, footprint(each)]))
  const places = { walls: scenario.map.walls, turner: footprint(scenario.turner), creatures }
  const written = JSON.parse(scenarioText(attempt, undefined, undefined, places))
  expect([written.map, written.creatures]).toEqual([
    scenario.map,
    scenario.creatures.map((each) => ({ ...each, hp: null })),
  ])
})

const turner = { classes: { cleric: 6 }, charisma: 10, at: [0, 0] }
const ghoul = (more) => ({ creatures: [{ id: 'ghoul', hitDice: 2, ...more }] })
const mapped = (more) => ({ map: {}, turner, ...ghoul(more) })

test.each([
  [ghoul({}), 'creatures[0].distance: is required'],
  [ghoul({ at: [1, 1] }), 'creatures[0].at: can be given only in a scenario that has a "map".'],
  [{ turner }, 'turner.at: can be given only'],
  [{ map: {} }, 'turner.at: is required with "map"'],
  [mapped({}), 'creatures[0].at: is required with "map"'],
  [mapped({ at: [1, 1], distance: 5 }), 'creatures[0].distance: cannot be given with "map"'],
  [mapped({ at: [1] }), 'creatures[0].at: must be [x, y].'],
  [mapped({ at: [1.5, 0] }), 'creatures[0].at[0]: must be a whole number, not 1.5.'],
  [mapped({ at: [1, 0], height: 7 }), 'creatures[0].height: must be a multiple of 5, not 7.'],
  [mapped({ at: [1, 0], squares: 0 }), 'creatures[0].squares: must be at least 1'],
  [{ turner, map: { walls: [[0, 0, 1]] } }, 'map.walls[0]: must be [x1, y1, x2, y2].'],
  [
    { turner, map: { walls: Array(55_001).fill(0) } },
    'map.walls: has 55001 entries, past the limit of 55000.',
  ],
])('refusal %# names the field and the cause', (given, message) => {
  expect(() => readScenario(scenarioWith(given))).toThrow(message)
})
