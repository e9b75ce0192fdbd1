import { describe, expect, it } from 'vitest'
import type { Segment, Square } from '../model/map'
import { catcherOf, squaresOfArea, type AimedTemplate } from './areas'
import { body, terrainWith } from './fixtures/maps'

function area(template: Partial<AimedTemplate>, walls: Segment[] = []): Square[] {
  const aimed: AimedTemplate = {
    shape: 'burst',
    feet: 20,
    origin: [20, 20],
    aim: [30, 20],
    side: [19, 19],
    ...template,
  }
  return squaresOfArea(terrainWith({ walls }), aimed)
}

describe('areas', () => {
  it.each(['burst', 'spread'] as const)('holds the known numbers of squares in a %s', (shape) => {
    expect([5, 10, 15, 20, 30, 60].map((feet) => area({ shape, feet }).length)).toEqual([
      4, 12, 24, 44, 96, 384,
    ])
  })

  it('turns a corner as a spread, and not as a burst', () => {
    const wall: Segment[] = [[21, 0, 21, 21]]
    expect(area({ shape: 'spread', feet: 30 }, wall)).toContainEqual([21, 19])
    expect(area({ shape: 'burst', feet: 30 }, wall)).not.toContainEqual([21, 19])
  })

  it('has rows of 2, 4, 6, 8, 6 and 2 in a straight cone, and a quarter of a burst in a slanting one', () => {
    const cone = area({ shape: 'cone', feet: 30, aim: [19, 2] })
    expect([19, 18, 17, 16, 15, 14].map((row) => cone.filter(([, y]) => y === row).length)).toEqual([
      2, 4, 6, 8, 6, 2,
    ])
    expect(cone).toHaveLength(28)
    expect(area({ shape: 'cone', feet: 30, aim: [10, 30] })).toHaveLength(24)
  })

  it('runs a line to its length, or to a wall', () => {
    expect(area({ shape: 'line', feet: 30 })).toEqual([20, 21, 22, 23, 24, 25].map((x) => [x, 20]))
    expect(area({ shape: 'line', feet: 30, aim: [25, 25] })).toEqual([20, 21, 22, 23].map((x) => [x, x]))
    expect(area({ shape: 'line', feet: 30, aim: [29.5, 20.5] }, [[23, 0, 23, 40]])).toHaveLength(3)
  })

  it('draws an origin on a wall to the caster’s side', () => {
    const wall: Segment[] = [[20, 0, 20, 40]]
    expect(area({ side: [15, 20] }, wall).map(([x]) => x < 20)).toEqual(Array(22).fill(true))
    expect(area({ side: [25, 20] }, wall).map(([x]) => x < 20)).toEqual(Array(22).fill(false))
  })

  it('catches a creature by any of its squares', () => {
    const catches = catcherOf(area({ feet: 5 }))
    expect([catches(body(17, 17, 3)), catches(body(17, 17, 2))]).toEqual([true, false])
  })
})
