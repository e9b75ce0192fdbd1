import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Monster } from '../../model/monster'
import { bundledMonsters } from '../bundled'
import { parseAttacks, unreadAttack } from './attacks'
import { writeAttacks, writeQualities, writeTraits } from './write-lines'
import { parseFraction, parseHitPointDice, writeHitPointDice } from './hit-dice'
import { parseQualities, parseTraits } from './traits'

describe('attacks', () => {
  it('reads routines, counts, iterative bonuses, criticals and riders', () => {
    expect(
      parseAttacks(
        '+1 longsword +9/+4 melee (1d8+3/19–20/×3 plus 1d6 fire or cold) and 2 claws −1 melee (1d3); or web +2 ranged touch',
      ),
    ).toMatchObject([
      [
        {
          name: '+1 longsword',
          bonuses: [9, 4],
          damage: '1d8+3',
          critical: '19-20/x3',
          rider: 'plus 1d6 fire or cold',
        },
        { name: 'claws', count: 2, bonuses: [-1], damage: '1d3' },
      ],
      [{ name: 'web', range: 'ranged touch', damage: '' }],
    ])
  })

  it.each([
    ['Slam+2 melee, (1d6 + 1*)', 'Slam +2 melee (1d6+1)'],
    ['2 touches +49 (2d6 Con drain/19-20) melee touch', '2 touches +49 melee touch (2d6/19-20 Con drain)'],
    ['longbow (+4 Str bonus) +17/+12ranged (1d8+4/x3)', 'longbow (+4 Str bonus) +17/+12 ranged (1d8+4/x3)'],
    ['Bite +13 melee (1d8+5', 'Bite +13 melee (1d8+5)'],
    ['bite +3 (1d6), 2 claws +3 (1d4)', 'bite +3 melee (1d6) and 2 claws +3 melee (1d4)'],
    ['Swarm (1d6 plus poison)', 'Swarm (1d6 plus poison)'],
    ['—', ''],
  ])('reads %s', (line, written) => {
    expect(writeAttacks(parseAttacks(line))).toBe(written)
  })
})

it('names the part of an attack line that says nothing', () => {
  expect(unreadAttack('bite +3 (1d6) and claws fiercely')).toBe('claws fiercely')
  expect(unreadAttack('')).toBeUndefined()
  for (const { attack, fullAttack } of bundledMonsters())
    expect(unreadAttack(writeAttacks([...attack, ...fullAttack]))).toBeUndefined()
})

describe('traits', () => {
  it.each([
    [
      'paralysis (DC 13 Fortitude, 1d4+1 rounds)',
      { name: 'paralysis', save: 'fort', dc: 13, note: '1d4+1 rounds' },
    ],
    ['drain (2 levels, Fort DC 59)', { name: 'drain', save: 'fort', dc: 59, note: '2 levels' }],
    ['moan DC 17', { name: 'moan', save: null, dc: 17, note: '' }],
    ['gaze (Will)', { name: 'gaze', save: 'will', dc: null, note: '' }],
    ['blink (at will)', { name: 'blink', save: null, note: 'at will' }],
    ['immunity to acid, cold, and fire', { name: 'immunity to acid, cold, and fire' }],
    ['telepathy 1,000 ft.', { name: 'telepathy 1,000 ft.' }],
  ])('reads %s', (line, trait) => {
    expect(parseTraits(line)).toMatchObject([trait])
  })

  it('takes defences and turn resistance out of the qualities', () => {
    expect(parseQualities('+2 turn resistance, DR 5/—; scent, spell resistance 12')).toMatchObject({
      defences: { reductions: [{ amount: 5, passedBy: [] }], spellResistance: 12 },
      qualities: [{ name: 'scent' }],
    })
  })
})

describe('Hit Dice', () => {
  it.each([
    ['8d12 plus 10d8 (97 hp)', 18, '8d12+10d8'],
    ['7d8 + 7d10 + 28', 14, '7d8+7d10+28'],
    ['72d8+1,080', 72, '72d8+1080'],
    ['½ d8−1', 0.5, '1d4-1'],
    ['4d12, 26 hp', 4, '4d12'],
  ])('sums %s', (text, hitDice, hitPointDice) => {
    expect(parseHitPointDice(text)).toEqual({ hitDice, hitPointDice })
  })

  it('reads fractions, and nothing else', () => {
    expect(['3', '0,5', '1/4', '2½', '1/0', 'many', ''].map(parseFraction)).toEqual([
      3,
      0.5,
      0.25,
      2.5,
      null,
      null,
      null,
    ])
    expect(parseHitPointDice('12')).toBeNull()
  })
})

it('reads back what it writes, for every bundled creature', () => {
  for (const monster of bundledMonsters()) {
    expect(monster).toMatchObject({
      attack: parseAttacks(writeAttacks(monster.attack)),
      fullAttack: parseAttacks(writeAttacks(monster.fullAttack)),
      specialAttacks: parseTraits(writeTraits(monster.specialAttacks)),
      ...parseQualities(writeQualities(monster)),
      ...parseHitPointDice(writeHitPointDice(monster)),
    })
  }
})

it('gives what a monster can hold, whatever the text', () => {
  const pieces = [
    'bite',
    ' or ',
    ' and ',
    ', ',
    '(',
    ')',
    '+999',
    '-1',
    '/',
    '300 ',
    '0 ',
    '2d6',
    ' melee',
    'DC 12',
    'DR 5/',
  ]
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' })
    .map((parts) => parts.join(''))
  fc.assert(
    fc.property(text, (line) => {
      const read = { id: 'a', name: 'A', hitDice: 1, attack: parseAttacks(line), ...parseQualities(line) }
      expect(Monster.safeParse(read).success).toBe(true)
    }),
    { seed: 35, numRuns: 300 },
  )
})
