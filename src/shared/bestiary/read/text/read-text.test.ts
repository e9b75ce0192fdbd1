import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sample, samples } from '../fixtures/samples'
import { Draft } from '../reading'
import { readText } from './read-text'

function block(lines: string) {
  const readings = readText(`Grave Tender\nMedium Undead\n${lines}`)
  expect(readings).toHaveLength(1)
  return { ...readings[0].draft, doubted: readings[0].doubts.map(({ about }) => about) }
}

const withQualities = (text: string) =>
  block(`Hit Dice: 4d12 (26 hp)\nSaves: Fort +1, Ref +1, Will +5\n${text}`)

describe('Hit Dice', () => {
  test.each([
    ['Hit Dice: 8d12 plus 10d8 (97 hp)', 18],
    ['Hit Dice: 4d8+8 + 3d10+6 + 1d4+2 (60 hp)', 8],
    ['Hit Dice: 4d12 (undead) + 3d8 (cleric) + 7 (46 hp)', 7],
    ['Hit Dice: 4d12 undead + 3d8 cleric (40 hp)', 7],
    ['Hit Dice: 4d12 (26 hp) plus 2d8 (9 hp)', 6],
    ['Hit Dice: 2d12 and 2d12', 4],
    ['Hit Dice: 7 (4d12+3d8)', 7],
    ['Hit Dice: 4d12+3d8 (7 HD, 40 hp)', 7],
    ['Hit Dice: ½d12 (3 hp)', 0.5],
    ['Hit Dice: 1/4 d8 (1 hp)', 0.25],
    ['Hit Dice: (1/2)d12', 0.5],
    ['Hit Dice: 0.5d12', 0.5],
    ['Hit Dice: 1/2', 0.5],
    ['Hit Dice: lOd12 (65 hp)', 10],
    ['HIT DICE: 4D12 + 3', 4],
    ['Hit Dice: 4d12 (26 hp); fast healing 1d4', 4],
    ['Hit Dice: 4d12 +\n3d8 (40 hp)', 7],
    ['hp 85 (10 HD; 4d8+6d10+34)', 10],
    ['hp 26 (HD 4)', 4],
    ['hp 3 (1/2 HD)', 0.5],
    ['HP: 4d12+3 (29)', 4],
  ])('%j is %d', (line, hitDice) => {
    expect(block(line)).toMatchObject({ hitDice, doubted: [] })
  })

  test.each([
    'Hit Dice: 2d12 (13 hp) 4d12+3 (29 hp)',
    'Hit Dice: 2d12 4d12',
    'Hit Dice: 4d12 or 6d12',
    'Hit Dice: 4d12 plus 3 cleric levels',
    'Hit Dice: 4d12 + Clr3',
    'Hit Dice: 4-6',
    'Hit Dice: 4+3',
    'Hit Dice: 4 to 6',
    'Hit Dice: d12\nAC: 15\nCR: 2',
    'Hit Dice: 4d1226 hp',
    'Hit Dice: 0d12',
    'Hit Dice: 5000d12',
    'Hit Dice: 4d12\nhp 26 (5 HD)',
    'Hit Dice: 4d12\nAC: 15\nHit Dice: 6d12',
    'hp 85 (9 HD; 4d8+6d10+34)',
    'hp 26\nAC 15',
  ])('%j is a question', (line) => {
    expect(block(line)).toMatchObject({ hitDice: null, doubted: ['hitDice'] })
  })

  test('hit points that the dice cannot roll are kept, and pointed out', () => {
    expect(block('Hit Dice: 1d12 (71 hp)')).toMatchObject({ hitDice: 1, hp: 71, doubted: ['hitDice'] })
  })
})

describe('turn resistance', () => {
  test.each([
    'SQ +4 turn resistance',
    'SQ darkvision 60 ft., turn resistance +4, undead traits',
    'SQ turn resistance (+4)',
    'SQ turn resistance 4',
    'SQ Turn Resistance (Ex) +4',
    'SQ turning resistance +4',
    'SQ turn/rebuke resistance +4',
    'SQ turn resistence + 4',
    'SQ turn res. +4',
    'SQ resistance to turning +4',
    'SQ +4 bonus against turning',
    'SQ undead traits,+4turnresistance',
    'SQ undead traits, +4 turn\nresistance',
    'SQ undead traits, turn resistance\n+4, scent',
    'SQ spell resistance 15, +4 turn resistance, resistance to fire 10',
    'SQ fast healing 5 turn resistance +4',
    'SQ DR 10/+1 turn resistance +4',
    'SQ +4 turn resistance (+6 in its tomb)',
    'SQ +4 turn resistance\nFeats: Improved Turn Resistance',
    'Resist cold 10, turn +4',
    'Resist turning +4',
    'Turn Resistance: +4',
    'Turn Resistance\t4',
    'TR +4',
    'ac: 17\nturn_resistance: 4',
    'Init: +7\nturn resistance +4',
    'Defensive Abilities channel resistance +4',
    'SQ turn resistance\n\nTurn Resistance (Ex): A grave tender has +4 turn resistance.',
    'Turn Resistance (Ex): A vampire has +4 turn resistance.',
    'A grave tender has +4 turn resistance.',
    'It has a turn resistance of +4.',
    'SQ +4 turn resistance\n\nRally (Su): Undead within 30 feet gain +2 turn resistance.',
  ])('%j is +4', (text) => {
    expect(withQualities(text)).toMatchObject({ turnResistance: 4, turnImmune: null, doubted: [] })
  })

  test.each([
    'SQ spell resistance 15, resistance to cold 10, fire resistance 5',
    'Resist cold 10, fire 10; SR 14',
    'SA turn undead 5/day (+4, 2d6+7), spell turning',
    'Immune spell turning, poison',
    'Feats: Extra Turning, Improved Turning\nPossessions: cloak of resistance +4',
    'On its turn, resistance to fire 10 begins. It cannot be turned to stone.',
  ])('%j says nothing of it', (text) => {
    expect(withQualities(text)).toMatchObject({ turnResistance: null, turnImmune: null, doubted: [] })
  })

  test.each(['SQ no turn resistance', 'Turn Resistance: none', 'Turn Resistance: —'])('%j is 0', (text) => {
    expect(withQualities(text)).toMatchObject({ turnResistance: 0, doubted: [] })
  })

  test.each([
    'SQ turn resistance',
    'SQ spell resistance 15, turn resistance, 60 ft. darkvision',
    'SQ fast healing 5 turn resistance',
    'SQ +2 turn resistance\n\nTurn Resistance (Ex): It has +4 turn resistance.',
    'Rally (Su): Undead within 30 feet gain +2 turn resistance.',
    'Rally (Su): Its servants gain fast healing 1, +2 turn resistance, and courage.',
    'The spawn of a grave tender have +2 turn resistance.',
    'While it stands in its tomb, it has +4 turn resistance.',
    'It has +4 turn resistance against good clerics only.',
    'Aura dread (30 ft., +2 turn resistance to allies)',
    'SQ +4 turn resistance aura',
    'Unlike its kin, which have +2 turn resistance, it is weak.',
    'Feats: Improved Turn Resistance',
    'Possessions: cloak of turn resistance +4',
  ])('%j is a question', (text) => {
    expect(withQualities(text)).toMatchObject({ turnResistance: null, doubted: ['turnResistance'] })
  })
})

describe('immunity to turning', () => {
  test.each([
    'SQ immune to turning',
    'SQ immunity to cold, turning, and fire',
    'SQ darkvision 60 ft., cannot be turned',
    'Immune cold, turning',
    'Immunities: turning',
    'Immunity to Turning (Ex): Its master shields it.',
    'A grave tender cannot be turned or rebuked.',
    'It is immune to being turned.',
  ])('%j is immunity', (text) => {
    expect(withQualities(text)).toMatchObject({ turnImmune: true, doubted: [] })
  })

  test.each(['It is not immune to turning.', 'Turn immunity: no'])('%j is none', (text) => {
    expect(withQualities(text)).toMatchObject({ turnImmune: false, doubted: [] })
  })

  test.each([
    'Its spawn cannot be turned.',
    'It cannot be turned while it holds the bell.',
    'Ward (Su): Undead within 10 feet are immune to turning.',
  ])('%j is a question', (text) => {
    expect(withQualities(text)).toMatchObject({ turnImmune: null, doubted: ['turnImmune'] })
  })

  test('a list of immunities ends with its line', () => {
    expect(withQualities('Immune cold\nFeats Extra Turning')).toMatchObject({ turnImmune: null, doubted: [] })
  })
})

test('two figures for one thing are a question', () => {
  expect(block('HD: 4\nAC: 15\nWill: +5\nAC: 17')).toMatchObject({ ac: { total: null }, doubted: ['ac'] })
})

test('what stands below a table is a question for each of its columns', () => {
  const readings = readText(
    '\tA Gloam\tA Murk\nHit Dice:\t2d12\t4d12\nAC:\t12\t14\n\nTurn Resistance (Ex): A murk has +2 turn resistance.',
  )
  expect(readings.map(({ draft, doubts }) => [draft.turnResistance, doubts[0].about])).toEqual([
    [null, 'turnResistance'],
    [null, 'turnResistance'],
  ])
})

test('a module’s paragraph gives its count, attacks, saves, abilities and qualities', () => {
  const [{ draft, count }] = readText(sample('pasted/pdf-broken-lines-cinder-ghouls.txt'))
  expect(count).toBe(4)
  expect(draft).toMatchObject({
    attack: [[{ name: 'bite', bonuses: [3], damage: '1d6+2', rider: 'plus 1 fire' }]],
    ac: { total: 13, touch: 9, flatFooted: 13 },
    saves: { fort: 1, ref: 0, will: 4 },
    abilities: { str: 14, dex: 8, con: null, int: 7, wis: 12, cha: 12 },
    qualities: [{ name: 'darkvision 60 ft.' }, { name: 'undead traits' }],
    defences: { immunities: ['fire'] },
  })
})

test('an ability takes its save from the paragraph that describes it', () => {
  const [{ draft }] = readText(sample('layouts/forum-codes.txt'))
  expect(draft.specialAttacks).toMatchObject([{ name: 'Smother', save: 'fort', dc: 18 }])
})

test('any two samples pasted together read as they do apart', () => {
  const figures = (text: string) =>
    readText(text).map(({ draft }) => [
      draft.name,
      draft.hitDice,
      draft.hp,
      draft.challengeRating,
      draft.turnResistance,
      draft.turnImmune,
    ])
  const texts = samples('pasted').filter(({ file }) => !file.includes('no-name'))
  for (const a of texts)
    for (const b of texts)
      expect
        .soft(figures(`${a.text}\n${b.text}`), `${a.file} + ${b.file}`)
        .toEqual([...figures(a.text), ...figures(b.text)])
})

test('each creature keeps its own source text', () => {
  const texts = ['tab-single-pale-caller', 'module-bruin-bones'].map((name) =>
    sample(`pasted/${name}.txt`).trim(),
  )
  expect(readText(texts.join('\n\n')).map(({ draft }) => draft.sourceText)).toEqual(texts)
})

test('cut, shuffled and repeated text gives sound readings or none', () => {
  const texts = [...samples('pasted'), ...samples('layouts')].map(({ text }) => text)
  const piece = fc
    .tuple(fc.constantFrom(...texts), fc.nat(1500), fc.nat(600), fc.integer({ min: 1, max: 3 }))
    .map(([text, start, length, times]) =>
      text
        .slice(start % text.length)
        .slice(0, length)
        .repeat(times),
    )
  const shuffled = (gap: string) =>
    fc
      .constantFrom(...texts)
      .chain((text) => fc.shuffledSubarray(text.split(gap)).map((parts) => parts.join(gap)))
  const mangled = fc.oneof(
    fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join('')),
    shuffled('\n'),
    shuffled(' '),
  )
  fc.assert(
    fc.property(mangled, (text) => {
      for (const { draft, doubts } of readText(text)) {
        expect(Draft.safeParse(draft).error).toBeUndefined()
        for (const about of ['name', 'hitDice'] as const)
          if (draft[about] === null) expect(doubts.map((doubt) => doubt.about)).toContain(about)
      }
    }),
    { seed: 35, numRuns: 500 },
  )
})
