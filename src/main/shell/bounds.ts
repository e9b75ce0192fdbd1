import type { Rectangle } from 'electron'

export const SMALLEST = { width: 900, height: 600 }
export const FIRST_SIZE = { width: 1280, height: 830 }

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** Where the window was, moved and shrunk to lie on a screen that is still there; else the middle of the primary. */
export function placeWindow(last: Rectangle | null, primary: Rectangle, screens: Rectangle[]): Rectangle {
  const [home] = last
    ? screens.filter((area) => overlap(last, area) > 0).sort((a, b) => overlap(last, b) - overlap(last, a))
    : []
  const area = home ?? primary
  const width = Math.min(Math.max((last ?? FIRST_SIZE).width, SMALLEST.width), area.width)
  const height = Math.min(Math.max((last ?? FIRST_SIZE).height, SMALLEST.height), area.height)
  const along = (was: number | undefined, start: number, room: number): number =>
    home && was !== undefined ? Math.min(Math.max(was, start), start + room) : start + Math.floor(room / 2)
  return {
    x: along(last?.x, area.x, area.width - width),
    y: along(last?.y, area.y, area.height - height),
    width,
    height,
  }
}
