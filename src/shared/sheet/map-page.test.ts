import { expect, it } from 'vitest'
import { onMap, TWO_ROOMS, walk } from '../campaign/fixtures/mapped'
import { cleric, GHOUL, Table } from '../campaign/fixtures/table'
import { mapWith } from '../grid/fixtures/maps'
import { mapPageOf } from './map-page'

const on = (map, places) => onMap(new Table({ party: [cleric()], foes: [GHOUL] }), map, places)
const pageOf = (table) => mapPageOf(table.campaign, table.encounter)

it('has the places and doors as the fight began, and says where each has got to', () => {
  const table = on(TWO_ROOMS, { Maerwen: [1, 2], Ghoul: [8, 2] })
    .start()
    .run('swingDoor', { doorId: 1 })
  const { map, box, key, tokens } = pageOf(walk(table, 'Ghoul', [2, 2]))
  expect([map.doors[0].open, box]).toEqual([false, [0, 0, 10, 5]])
  expect(key).toContainEqual({ short: 'Gho', text: 'Ghoul at I3, now at C3' })
  expect(tokens.map(({ footprint }) => footprint.at)).toContainEqual([8, 2])
})

it('prints the part of a very large map where the fight is', () => {
  const table = on(mapWith({ width: 200, height: 200 }), { Maerwen: [100, 195], Ghoul: [109, 199] })
  expect(pageOf(table).box).toEqual([80, 150, 130, 200])
})
