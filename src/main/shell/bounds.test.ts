import { expect, it } from 'vitest'
import { placeWindow } from './bounds'

const laptop = { x: 0, y: 25, width: 1440, height: 875 }
const monitor = { x: 1440, y: 0, width: 2560, height: 1440 }
const onMonitor = { x: 1600, y: 100, width: 2000, height: 1200 }

it('reopens where it was', () => {
  expect(placeWindow(onMonitor, laptop, [laptop, monitor])).toEqual(onMonitor)
})

it('fits the primary screen once its own is gone', () => {
  expect(placeWindow(onMonitor, laptop, [laptop])).toEqual(laptop)
})

it('comes back from over an edge', () => {
  const hanging = { x: 1400, y: -300, width: 1000, height: 700 }
  expect(placeWindow(hanging, laptop, [laptop])).toEqual({ ...hanging, x: 440, y: 25 })
})

it('first opens in the middle', () => {
  expect(placeWindow(null, monitor, [monitor])).toEqual({ x: 2080, y: 305, width: 1280, height: 830 })
})
