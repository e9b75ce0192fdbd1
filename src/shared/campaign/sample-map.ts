import { sidesOfBox } from '../grid/drawing'
import type { BattleMap, Segment } from '../model/map'

const run = (...points: [number, number][]): Segment[] =>
  points.slice(1).map((point, index) => [...points[index]!, ...point])

const pillar = (x: number, y: number): Segment[] => sidesOfBox([x - 0.3, y - 0.3, x + 0.3, y + 0.3])

/** A stair in the west, a pillared nave with an apse, an ossuary to the north and a vestry to the south. */
// prettier-ignore
export const CRYPT_MAP: Omit<BattleMap, 'name'> = {
  width: 26,
  height: 15,
  picture: null,
  walls: [
    ...run([4, 7], [4, 4], [9, 4]),
    ...run([10, 4], [20, 4], [22, 5], [23, 6.5], [23, 8.5], [22, 10], [20, 11], [17, 11]),
    ...run([16, 11], [4, 11], [4, 8]),
    ...run([4, 6], [1, 6], [1, 9], [4, 9]),
    ...run([7, 4], [7, 1], [14, 1], [14, 4]),
    ...run([13, 11], [13, 14], [19, 14], [19, 11]),
    ...[8, 12, 16].flatMap((x) => [...pillar(x, 5), ...pillar(x, 10)]),
  ],
  doors: [
    { id: 1, at: [4, 7, 4, 8], open: true },
    { id: 2, at: [9, 4, 10, 4], open: true },
    { id: 3, at: [16, 11, 17, 11], open: false },
  ],
  // Heaped bones, and the rubble of a fallen vault.
  difficult: [[11, 1], [12, 1], [13, 1], [12, 2], [13, 2], [13, 3], [17, 4], [18, 4], [18, 5], [19, 4]],
}
