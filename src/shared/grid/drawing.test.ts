import { describe, expect, it } from 'vitest'
import type { BattleMap, Segment } from '../model/map'
import { drawn, lengthOf, type StrokeKind } from './drawing'
import { body, mapWith } from './fixtures/maps'
import { hasLineOfEffect } from './sight'
import { Terrain } from './terrain'

const draw = (...strokes: [StrokeKind, ...Segment][]): BattleMap =>
  strokes.reduce((map, [kind, ...stroke]) => ({ ...map, ...drawn(map, kind, stroke) }), mapWith())
const total = ({ walls }: BattleMap): number => walls.reduce((sum, wall) => sum + lengthOf(wall), 0)

describe('drawing', () => {
  it('sets a door into a wall, and keeps it when the next room is drawn against it', () => {
    const map = draw(['room', 0, 0, 4, 4], ['door', 4, 2, 4, 1], ['room', 8, 4, 4, 0])
    const sees = (swung: number[]): boolean =>
      hasLineOfEffect(new Terrain(map, swung).walls, body(1, 1), body(6, 1))
    expect([sees([]), sees([1])]).toEqual([false, true])
    expect(total(map)).toBe(16 + 12 - 1)
  })

  it('erases only what lies in its box, or along its line', () => {
    const map = draw(
      ['wall', 0, 2, 10, 2],
      ['difficult', 0, 0, 3, 1],
      ['door', 8, 2, 9, 2],
      ['erase', 2, 0, 4, 5],
    )
    expect(map.walls).toEqual([
      [0, 2, 2, 2],
      [4, 2, 8, 2],
      [9, 2, 10, 2],
    ])
    expect(map.difficult).toEqual([
      [0, 0],
      [1, 0],
    ])
    expect(drawn(map, 'erase', [8, 2, 9, 2])).toEqual({
      walls: map.walls,
      doors: [],
      difficult: map.difficult,
    })
  })
})
