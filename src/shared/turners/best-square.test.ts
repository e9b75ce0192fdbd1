import fc from 'fast-check'
import { expect, it } from 'vitest'
import { onMap, walk } from '../campaign/fixtures/mapped'
import { cleric, GHOUL, monster, SKELETON, Table } from '../campaign/fixtures/table'
import { mapWith } from '../grid/fixtures/maps'
import { oddsOf } from '../turning/odds'
import { bestOf, prospectsOf } from './best-square'
import { prepareAttempt } from './prepare-attempt'

const choiceAt = (table) => ({ turnerId: table.idOf('Maerwen') })
const prospectsAt = (table) => [...prospectsOf(table.campaign, table.encounter, choiceAt(table))]

it('gives each square the odds that the turner has once she has walked there', () => {
  const square = fc.tuple(fc.nat(17), fc.nat(7))
  const walls = fc.array(
    fc.tuple(square, square).map((ends) => ends.flat()),
    { maxLength: 3 },
  )
  const labels = ['Maerwen', 'Skeleton 1', 'Skeleton 2', 'Ghoul 1', 'Ghoul 2', 'Wight']
  const places = fc.uniqueArray(square, { minLength: 6, maxLength: 6, selector: String })
  const foes = [[SKELETON, 2], [GHOUL, 2], monster('Wight', { hitDice: 8, size: 'Large' })]
  const rules = fc.constantFrom('standard', 'streamlined')
  const property = fc.property(rules, walls, places, fc.boolean(), (rules, walls, places, turnedBefore) => {
    const table = new Table({ rules, party: [cleric()], foes })
    onMap(
      table,
      mapWith({ width: 19, height: 9, walls }),
      Object.fromEntries(labels.map((label, index) => [label, places[index]])),
    ).start()
    if (turnedBefore) table.turn(10, 3)
    const before = table.campaign
    for (const { at, hitDice } of prospectsAt(table).filter((_, index) => index % 5 === 0)) {
      table.campaign = before
      walk(table, 'Maerwen', at)
      const { attempt } = prepareAttempt(table.campaign, table.encounter, choiceAt(table))
      expect(hitDice).toBeCloseTo(oddsOf(attempt).group.expectedHitDice, 9)
    }
  })
  fc.assert(property, { seed: 14, numRuns: 15 })
})

it('names the nearest square from which a wall hides nobody', () => {
  const table = new Table({ party: [cleric()], foes: [GHOUL] })
  onMap(table, mapWith({ walls: [[5, 0, 5, 3]] }), { Maerwen: [4, 0], Ghoul: [5, 0] })
  const prospects = prospectsAt(table)
  expect(prospects[0]).toMatchObject({ at: [4, 0], hitDice: 0 })
  expect(bestOf(prospects)).toMatchObject({ at: [4, 3], hitDice: expect.closeTo(1.9) })
})

it('counts it no gain to free a creature and turn it again', () => {
  const table = new Table({ party: [cleric()], foes: [monster('Wight', { hitDice: 4 })] })
  onMap(table, mapWith(), { Maerwen: [4, 4], Wight: [9, 4] })
    .start()
    .turn(20, 12)
  const prospects = prospectsAt(table)
  const near = prospects.find(({ at }) => String(at) === '8,4')
  expect([near.frees.map(({ label }) => label), near.hitDice > 0]).toEqual([['Wight'], true])
  expect(bestOf(prospects)).toBeNull()
})
