import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Segment } from '../model/map'
import { squaresOfArea } from './areas'
import { anyBody, anySegment, anyWalls, body, SEEDED, terrainWith } from './fixtures/maps'
import { columnName, feetApart, isWithinReach, squareName } from './footprint'
import { look, packSeen, unpackSeen } from './seen'
import { areOpposite, coverOn, hasLineOfEffect, isShutOff, pointsOf } from './sight'
import { Walk } from './walk'
import { touches, Walls } from './walls'

describe('distance', () => {
  it('is the same both ways, and nothing from itself', () => {
    fc.assert(
      fc.property(anyBody, anyBody, (one, other) => {
        expect(feetApart(one, other)).toBe(feetApart(other, one))
        expect(feetApart(one, one)).toBe(0)
      }),
      SEEDED,
    )
  })

  it('lets a reach of 10 ft, and no other, take in a farther diagonal', () => {
    expect(isWithinReach(body(0, 0), body(2, 2), 10)).toBe(true)
    expect(isWithinReach(body(0, 0), body(3, 0), 10)).toBe(false)
    expect(isWithinReach(body(0, 0), body(3, 3), 15)).toBe(false)
    expect(isWithinReach(body(0, 0), body(1, 0), 0)).toBe(false)
  })

  it('names squares as a spreadsheet does', () => {
    expect([squareName([2, 6]), columnName(25), columnName(26), columnName(299)]).toEqual([
      'C7',
      'Z',
      'AA',
      'KN',
    ])
  })
})

describe('line of effect', () => {
  it('finds by its index just what a test of every wall finds', () => {
    fc.assert(
      fc.property(anyWalls, anySegment, fc.constantFrom(1, 1, 700), (small, short, scale) => {
        const [line, ...walls] = [short, ...small].map(
          (each) => each.map((value) => (value - 7) * scale) as Segment,
        )
        expect(new Walls(walls).blockLine(...line!)).toBe(walls.some((wall) => touches(wall, ...line!)))
      }),
      { ...SEEDED, numRuns: 1000 },
    )
  })

  it('is the same both ways', () => {
    fc.assert(
      fc.property(anyWalls, anyBody, anyBody, (segments, one, other) => {
        const walls = new Walls(segments)
        expect(hasLineOfEffect(walls, one, other)).toBe(hasLineOfEffect(walls, other, one))
      }),
      SEEDED,
    )
  })

  it('lets no sight, step or area out of a closed room of any shape', () => {
    // A corner in each eighth of a circle about the square [10, 10], which keeps that square inside.
    const corner = fc.tuple(fc.integer({ min: 0, max: 44 }), fc.integer({ min: 15, max: 60 }))
    const room = fc.array(corner, { minLength: 8, maxLength: 8 }).map((corners) => {
      const points = corners.map(([degrees, tenths], eighth) => {
        const angle = ((45 * eighth + degrees) * Math.PI) / 180
        return [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(105 + part * tenths) / 10)
      })
      return points.map((point, index) => [...point, ...points[(index + 1) % 8]!] as Segment)
    })
    const isOutside = ([x, y]: readonly number[]): boolean => Math.hypot(x! - 10, y! - 10) > 6.2
    fc.assert(
      fc.property(room, fc.integer({ min: 0, max: 20 }), (walls, along) => {
        const terrain = terrainWith({ walls, width: 21, height: 21 })
        const inside = body(10, 10)
        expect(hasLineOfEffect(terrain.walls, inside, body(along, 0, 3))).toBe(false)
        expect(new Walk(terrain, inside).within(500).some(({ at }) => isOutside(at))).toBe(false)
        const seen = new Uint8Array(21 * 21)
        look(terrain, seen, pointsOf(terrain.walls, inside))
        expect(seen.some((each, index) => each && isOutside(terrain.squareAt(index)))).toBe(false)
        for (const shape of ['burst', 'spread', 'cone'] as const) {
          const area = { shape, feet: 60, origin: [10, 10], aim: [along, 0], side: [10.5, 10.5] } as const
          expect(squaresOfArea(terrain, area).some(isOutside)).toBe(false)
        }
      }),
      { ...SEEDED, numRuns: 60 },
    )
  })

  it('shuts off a square with a wall through its centre', () => {
    const walls = new Walls([[0.1, 0.1, 0.9, 0.9]])
    expect([isShutOff(walls, body(0, 0)), isShutOff(walls, body(1, 0))]).toEqual([true, false])
    expect(hasLineOfEffect(walls, body(0, 0), body(1, 0))).toBe(false)
  })

  it('packs the squares that were seen, and gets them back', () => {
    fc.assert(
      fc.property(fc.uint8Array({ max: 1, maxLength: 60 }), (seen) => {
        expect(unpackSeen(packSeen(seen), seen.length)).toEqual(seen)
      }),
      SEEDED,
    )
  })
})

describe('cover and flanking', () => {
  const corner = new Walls([[3, -9, 3, 1]])

  it('gives cover round a corner, and total cover behind it', () => {
    expect(coverOn(corner, body(0, 0), body(4, 3))).toBe('none')
    expect(coverOn(corner, body(2, 0), body(3, 1))).toBe('cover')
    expect(coverOn(corner, body(0, 1), body(4, 0))).toBe('cover')
    expect(coverOn(corner, body(0, -3), body(4, -3))).toBe('total')
  })

  it('gives soft cover behind a creature, but not beside one', () => {
    const open = new Walls([])
    expect(coverOn(open, body(0, 0), body(6, 0), [body(3, 0)])).toBe('soft')
    expect(coverOn(open, body(0, 0), body(6, 0), [body(3, 1)])).toBe('none')
  })

  it('flanks across opposite sides or corners only', () => {
    const target = body(5, 5)
    expect(areOpposite(body(4, 5), body(6, 5), target)).toBe(true)
    expect(areOpposite(body(4, 4), body(6, 6), target)).toBe(true)
    expect(areOpposite(body(4, 5), body(6, 6), target)).toBe(false)
    expect(areOpposite(body(4, 5), body(5, 4), target)).toBe(false)
    expect(areOpposite(body(4, 5), body(7, 6), body(5, 5, 2))).toBe(true)
  })
})
