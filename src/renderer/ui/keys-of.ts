export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

/** The Greek and the Hebrew keyboards have a sign where the others have Q or W. */
const SIGNS_FOR_LETTERS = ['KeyQ ;', 'KeyQ /', "KeyW '"]

function nameOf({ key, code }: KeyPress, control: boolean, mac: boolean): string {
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(code) ?? []
  // A Latin letter counts wherever it lies. One of another script stands for the Latin letter on the same key.
  const foreign =
    /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key) || SIGNS_FOR_LETTERS.includes(`${code} ${key}`)
  if (letter && foreign) return letter
  // French and Czech keyboards give their digits only with Shift.
  if (digit && control) return digit
  if (key === '+' && control) return '='
  if (key === 'Backspace' && mac) return 'Delete'
  return key.length === 1 ? key.toUpperCase() : key
}

/** A press as the actions name it, such as "Ctrl+Shift+Z", whatever the layout. */
export function keysOf(press: KeyPress, mac: boolean): string {
  const control = press.ctrlKey || press.metaKey
  const name = nameOf(press, control, mac)
  // Shift is part of a sign or a digit, which differ from keyboard to keyboard.
  const shifted = press.shiftKey && /^\p{L}/u.test(name)
  return [control && 'Ctrl', press.altKey && 'Alt', shifted && 'Shift', name].filter(Boolean).join('+')
}
