import { expect, it } from 'vitest'
import { fullScreenAfter } from './full-screen'

it('toggles on F and F11, leaves on Escape, and ignores a held or released key', () => {
  const after = (code: string, now: boolean, more = {}) =>
    fullScreenAfter({ type: 'keyDown', code, isAutoRepeat: false, ...more }, now)
  expect([after('KeyF', false), after('F11', true), after('KeyN', true)]).toEqual([true, false, true])
  expect([after('Escape', true), after('Escape', false)]).toEqual([false, false])
  expect([after('F11', true, { isAutoRepeat: true }), after('F11', true, { type: 'keyUp' })]).toEqual([
    true,
    true,
  ])
})
