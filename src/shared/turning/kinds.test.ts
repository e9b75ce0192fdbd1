import { expect, test } from 'vitest'
import { kindsNamed } from './kinds'

test('kinds are understood in the plural and in any case', () => {
  const typed = 'Undead, demons,DEVILS and Lycanthropes, the living, Magical  Beasts, oozes, or gnolls, demon'
  expect(kindsNamed(typed.split(',')).join()).toBe(
    'undead,demon,devil,lycanthrope,living,magical beast,ooze,gnolls',
  )
  expect(kindsNamed(['Elves', 'harpies', 'drow'], ['elf', 'harpy', 'drow'])).toEqual(['elf', 'harpy', 'drow'])
})
