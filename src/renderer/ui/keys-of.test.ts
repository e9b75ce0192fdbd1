import { expect, it } from 'vitest'
import { keysOf } from './keys-of'

const press = (key: string, code: string, held = '', mac = false) =>
  keysOf(
    {
      key,
      code,
      ctrlKey: held.includes('ctrl'),
      metaKey: held.includes('meta'),
      altKey: held.includes('alt'),
      shiftKey: held.includes('shift'),
    },
    mac,
  )

it.each([
  ['Russian', 'т', 'KeyN', '', 'N'],
  ['Russian', 'я', 'KeyZ', 'ctrl', 'Ctrl+Z'],
  ['Russian', 'Я', 'KeyZ', 'ctrl shift', 'Ctrl+Shift+Z'],
  ['Greek', 'τ', 'KeyT', '', 'T'],
  ['Greek', ';', 'KeyQ', '', 'Q'],
  ['Thai', 'ื', 'KeyN', '', 'N'],
  ['French', 'é', 'Digit2', 'ctrl', 'Ctrl+2'],
  ['French', 'a', 'KeyQ', '', 'A'],
  ['French', '?', 'KeyM', 'shift', '?'],
  ['Czech', 'ě', 'Digit2', 'ctrl', 'Ctrl+2'],
  ['Czech', '+', 'Digit1', 'ctrl', 'Ctrl+1'],
  ['German', 'z', 'KeyY', 'ctrl', 'Ctrl+Z'],
  ['German', '+', 'BracketRight', 'ctrl', 'Ctrl+='],
  ['German', '²', 'Digit2', 'ctrl alt', 'Ctrl+Alt+2'],
  ['Dvorak', '.', 'KeyE', '', '.'],
  ['US', '=', 'Equal', 'ctrl', 'Ctrl+='],
  ['US', '+', 'Equal', 'ctrl shift', 'Ctrl+='],
  ['US', 'ArrowDown', 'ArrowDown', 'shift', 'Shift+ArrowDown'],
])('on a %s keyboard, %s at %s with "%s" is %s', (_layout, key, code, held, keys) => {
  expect(press(key, code, held)).toBe(keys)
})

it('reads ⌘ as Ctrl, and only a Mac’s Backspace as Delete', () => {
  expect(press('z', 'KeyZ', 'meta', true)).toBe('Ctrl+Z')
  expect(press('Backspace', 'Backspace', '', true)).toBe('Delete')
  expect(press('Backspace', 'Backspace')).toBe('Backspace')
})
