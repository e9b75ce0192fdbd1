import { describe, expect, test } from 'vitest'
import { writeSpellLevels, writeSpellLike } from '../../../casting/list-notation'
import { writeAttacks } from '../../notation/write-lines'
import { readPaste } from '../read'

function creature(heading: string, lines = '') {
  const { readings } = readPaste(`${heading}\nHit Dice: 7d12 (45 hp)\nArmor Class: 17\n${lines}`)
  expect(readings).toHaveLength(1)
  return { ...readings[0].draft, doubted: readings[0].doubts.map(({ about }) => about) }
}
const undead = (lines: string, name = 'Grave Tender') => creature(`${name}\nMedium Undead`, lines)

describe('kinds', () => {
  test.each([
    ['Hook Demon\nLarge Outsider (Chaotic, Evil)', '', ['demon']],
    ["Skulker\nSmall Outsider (Evil, Tanar'ri)", '', ['demon']],
    ['Tallyman\nMedium Outsider (Baatezu, Evil)', '', ['devil']],
    ['Tallyman\nMedium Outsider (Evil)', 'SA summon devil', ['devil']],
    ['Osyluth\nLarge Outsider (Evil)', '', ['devil']],
    ['Hell Hound\nMedium Outsider (Evil, Fire)', '', []],
    ['Demon Hunter\nMedium Humanoid (Human)', '', []],
    ['Dust Devil\nMedium Outsider (Air)', '', []],
    ['Pit Ferryman\nMedium Outsider (Daemon, Evil)', '', []],
  ])('%j %j is %j', (heading, lines, kinds) => {
    expect(creature(heading, lines)).toMatchObject({ kinds, doubted: [] })
  })

  test('an evil outsider that is unclear is a question', () => {
    expect(creature('Mill Lurker\nMedium Outsider (Evil, Lawful)')).toMatchObject({
      kinds: [],
      doubted: ['kinds'],
    })
  })
})

test('a vampire turns to mist, and an undead that only casts gaseous form does not', () => {
  expect(undead('SQ fast healing 5, gaseous form').turnsToMist).toBe(true)
  expect(undead('', 'Vampire Reeve').turnsToMist).toBe(true)
  expect(undead('Spell-Like Abilities: 1/day—gaseous form').turnsToMist).toBe(false)
})

test('a desecrating aura has the range that its paragraph gives', () => {
  const lines = 'SA desecrating aura\nDesecrating Aura (Su): All within 30 feet is unholy ground.'
  expect(undead(lines).aura).toEqual({ kind: 'desecrating', range: 30 })
})

test.each([
  ['Abbot, 10th-Level Cleric', 'SA rebuke undead\nAbilities: Str 9, Cha 17', 10, 17],
  ['Abbot', 'SA rebuke undead as a 6th-level cleric\nAbilities: Str 9, Cha 12', 6, 12],
  ['Abbot', 'Special Actions rebuke undead 5/day (+4, 2d6+7)', 5, 14],
])('%j with %j is a turner', (name, lines, cleric, charisma) => {
  expect(undead(lines, name)).toMatchObject({
    turning: { classes: { cleric }, charisma, energy: 'negative' },
    doubted: [],
  })
})

test('defences come from a classic line and from the later labels alike', () => {
  const classic = undead(
    'Special Qualities: Change shape, damage reduction 10/silver, fast healing 2, immunity to cold and poison, resistance to fire 5, spell resistance 18, vulnerability to acid',
  )
  expect(classic.defences).toMatchObject({
    reductions: [{ amount: 10, passedBy: [['silver']] }],
    immunities: ['cold', 'poison'],
    resistances: [{ energy: 'fire', amount: 5 }],
    vulnerabilities: ['acid'],
    spellResistance: 18,
    fastHealing: 2,
  })
  const later = undead(
    'hp 45 (7 HD); fast healing 2; DR 10/silver\nImmune cold, poison\nResist fire 5; SR 18\nWeaknesses vulnerability to acid',
  )
  expect(later.defences).toEqual(classic.defences)
})

describe('spells and gear', () => {
  test.each([
    [
      'the core books',
      `Cleric Spells Prepared (4/3; save DC 13 + spell level; caster level 5th): 0—guidance (2); 1st—bane, cause fear*.
*Domain spell.
Spell-Like Abilities: At will—darkness; 3/day—fear (DC 17). Caster level 8th.
Possessions: iron mace, 12 gp`,
    ],
    [
      'the later books',
      `Combat Gear iron mace
Cleric Spells Prepared (CL 5th):
1st—bane (DC 14), cause fearD (DC 14)
0—guidance (2)
D: Domain spell.
Spell-Like Abilities (CL 8th):
At will—darkness
3/day—fear (DC 17)
Possessions 12 gp`,
    ],
    [
      'Pathfinder in Markdown',
      `**Spell-Like Abilities** (CL 8th; concentration +9)

At will—_[[spells/Darkness|darkness]]_

3/day—_ [fear](fear.md#_fear)_ (DC 17)

**_Cleric_ Spells Prepared **(CL 5th)
1st—_bane_ (DC 14), _cause fear_D
0 (at will)—guidance (2)

**Combat Gear** iron mace; **Other Gear** 12 gp`,
    ],
  ])('in the layout of %s', (_, lines) => {
    const { casting, spellLike, gear, unread } = undead(lines)
    expect(casting).toMatchObject([{ className: 'cleric', casterLevel: 5, mode: 'prepared', dcBase: 13 }])
    expect(writeSpellLevels(casting[0].spells)).toBe('0: guidance (2)\n1st: bane, cause fear (domain)')
    expect(writeSpellLike(spellLike, 8)).toBe('At will: darkness\n3/day: fear (DC 17)')
    expect([gear, unread]).toEqual(['iron mace, 12 gp', []])
  })

  test('a sorcerer has slots', () => {
    const { casting } = undead(
      'Sorcerer Spells Known (CL 4th)\n2nd (4/day)—web\n1st (7/day)—shield\n0 (6/day)—daze',
    )
    expect(casting).toMatchObject([{ mode: 'known', ability: 'cha', slots: [6, 7, 4] }])
  })
})

test('a paragraph with one save becomes a power, and what has no place stays as unread', () => {
  const { powers, unread, fullAttack } = undead(`Melee 2 claws +6 each (1d4 plus paralysis)
Special Attacks paralysis (1d4 rounds, DC 13)
Bell Song: twice a night
Feats Dodge
Toll (Su): All in a 30-foot cone take 4d6 points of sonic damage (Reflex DC 15 half).
Long Memory (Ex): It forgets no face.
While it rages, use these figures:
AC 15
hp 59`)
  expect(writeAttacks(fullAttack)).toBe('2 claws +6 melee (1d4 plus paralysis)')
  expect(powers).toMatchObject([
    {
      name: 'Toll',
      save: 'ref',
      dc: 15,
      onSave: 'half',
      damage: '4d6 sonic',
      area: { shape: 'cone', feet: 30 },
    },
    {
      name: 'paralysis',
      save: 'fort',
      dc: 13,
      condition: 'paralyzed',
      duration: '1d4 rounds',
      follows: ['claw'],
    },
  ])
  expect(unread.map(({ label }) => label)).toEqual(['Bell Song', 'Other figures', 'Long Memory (Ex)'])
})

test('the lists below a table go to the column that names them', () => {
  const [haunt, lord] = readPaste(`\tFen Haunt\tFen Lord
Hit Dice:\t3d12\t7d12
Special Attacks:\tDread\tDread, spells
Dread (Su): One who sees it must make a DC 16 Will save or be shaken for 1 round.
Cleric Spells Prepared (CL 4th): 1st—bane.
Possessions: reed crown`).readings.map(({ draft }) => draft)
  expect(haunt).toMatchObject({ casting: [], gear: '', powers: [], unread: [{ label: 'Dread (Su)' }] })
  expect(lord).toMatchObject({
    casting: [{ casterLevel: 4 }],
    gear: 'reed crown',
    unread: [{ label: 'Dread (Su)' }],
  })
})
