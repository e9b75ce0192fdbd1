import type { Point } from '@shared/grid/footprint'
import type { Segment } from '@shared/model/map'

// Thousands of walls or squares are drawn as one SVG path each, which a browser handles as one element.

export function pathOfSegments(segments: readonly Segment[]): string {
  return segments.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join('')
}

export function pathOfSquares(squares: readonly Point[]): string {
  return squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('')
}

/** Each is left, top, right, bottom, and grows by the margin on every side. */
export function pathOfBoxes(boxes: readonly Segment[], margin: number): string {
  return boxes
    .map(
      ([left, top, right, bottom]) =>
        `M${left - margin} ${top - margin}H${right + margin}V${bottom + margin}H${left - margin}z`,
    )
    .join('')
}

/** The edge of a set of squares. */
export function pathOfOutline(squares: readonly Point[]): string {
  const inside = new Set(squares.map(String))
  const edge = (x: number, y: number, path: string): string => (inside.has(`${x},${y}`) ? '' : path)
  return squares
    .map(
      ([x, y]) =>
        edge(x, y - 1, `M${x} ${y}h1`) +
        edge(x, y + 1, `M${x} ${y + 1}h1`) +
        edge(x - 1, y, `M${x} ${y}v1`) +
        edge(x + 1, y, `M${x + 1} ${y}v1`),
    )
    .join('')
}

export function pathOfGrid(width: number, height: number): string {
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x} 0V${height}`)
  const rows = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}H${width}`)
  return [...columns, ...rows].join('')
}

/** Two small peaks in each square, the usual sign of rough ground. */
export function pathOfRubble(squares: readonly Point[]): string {
  return squares
    .map(([x, y]) => `M${x + 0.15} ${y + 0.45}l.15-.22.15.22M${x + 0.52} ${y + 0.82}l.15-.22.15.22`)
    .join('')
}
