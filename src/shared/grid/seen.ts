import type { Point } from './footprint'
import type { Terrain } from './terrain'

/** One byte for each square of a map, row by row: 1 where it has been seen. */
export type Seen = Uint8Array

/** Marks each square whose centre can be seen from one of the points. */
export function look({ walls, width, height }: Terrain, seen: Seen, points: readonly Point[]): void {
  for (const [fromX, fromY] of points) {
    for (let y = 0, index = 0; y < height; y++)
      for (let x = 0; x < width; x++, index++)
        if (!seen[index] && !walls.blockLine(fromX, fromY, x + 0.5, y + 0.5)) seen[index] = 1
  }
}

/** The lengths of the runs, unseen and seen by turns, in base 36: a dungeon's worth is a few hundred bytes. */
export function packSeen(seen: Seen): string {
  const runs: number[] = []
  let start = 0
  for (let index = 0; index <= seen.length; index++) {
    if ((seen[index] ?? 0) === runs.length % 2) continue
    runs.push(index - start)
    start = index
  }
  return runs.map((run) => run.toString(36)).join(' ')
}

export function unpackSeen(packed: string, squares: number): Seen {
  const seen = new Uint8Array(squares)
  let start = 0
  packed.split(' ').forEach((run, index) => {
    const end = start + (parseInt(run, 36) || 0)
    if (index % 2) seen.fill(1, start, end)
    start = end
  })
  return seen
}
