import { describe, expect, test } from 'vitest'
import { writeAttacks } from '../../notation/write-lines'
import { readFile, readFiles } from '../read'
import { summaryOf } from '../summary'

const read = (name: string, text: string) => readFile(name, Buffer.from(text))
const offered = (name: string, text: string) => ({
  name,
  size: text.length,
  arrayBuffer: async () => new TextEncoder().encode(text).buffer,
})
const WIGHT = {
  name: 'Fen Wight',
  type: 'undead',
  hitDice: 4,
  hp: 26,
  ac: 15,
  will: 5,
  turnResistance: 2,
  doubts: [],
}
const BLOCK = 'Medium Undead\nHit Dice: 4d12 (26 hp)\nAC: 15\nSaves: Will +5\nSQ: +2 turn resistance'
const INITIATIVE = {
  Name: 'Fen Wight',
  Type: 'Medium undead, lawful evil',
  HP: { Value: 26, Notes: '(4d12)' },
  AC: { Value: 15 },
  Saves: [{ Name: 'Will', Modifier: 5 }],
  Traits: [{ Name: 'Turn Resistance (Ex)', Content: 'A fen wight has +2 turn resistance.' }],
}

test.each([
  [
    'an encounter of Combat Manager.cmet',
    `<?xml version="1.0"?><ArrayOfCharacter><Character><Name>Wight 1</Name><HP>9</HP><MaxHP>26</MaxHP><Monster><Name>Fen Wight</Name>
    <Type>undead</Type><AC>15, touch 11</AC><HP>26</HP><HD>(4d12)</HD><Will>5</Will><Save_Mods>channel resistance +2</Save_Mods></Monster></Character></ArrayOfCharacter>`,
  ],
  [
    'PCGen’s paragraph.txt',
    `Created using PCGen 6.08\nFen Wight, Male Human Fighter4 CR 5 ; Size: M Face: 5 ft. Type Undead; HD (4d12); hp 26; AC 15 (flatfooted 14, touch 11), Slam +3 0 ft./B (1d4+1 20/x2 Primary M ); SA: Turn Resistance +2 (Ex); Sv: Fort +1, Ref +2, Will +5`,
  ],
  [
    'PCGen’s page.htm',
    `<html><head><title>Wight</title></head><body><p><b>Fen Wight<br/>Male Human; Medium\nUndead<br/>Fighter4</b></p><table>
    <tr><td><b>Hit Dice: </b></td><td>(4d12)</td></tr><tr><td>Hit Points:</td><td>26</td></tr><tr><td>AC:</td><td>15</td></tr>
    <tr><td>Special Qualities:</td><td>Turn Resistance +2</td></tr><tr><td>Saves:</td><td>Reflex: +2,\nWill: +5</td></tr></table></body></html>`,
  ],
  [
    'an actor of Foundry 10.json',
    JSON.stringify({
      name: 'Fen Wight',
      system: {
        attributes: {
          creatureType: 'undead',
          hp: { value: 9, max: 26 },
          ac: { normal: { total: 15 } },
          savingThrows: { will: { total: 5 } },
        },
      },
      items: [
        { name: 'Undead', type: 'class', system: { levels: 3 } },
        { name: 'Fighter', type: 'class', system: { levels: 1 } },
        { name: 'Turn Resistance +2', type: 'feat', system: { featType: 'trait' } },
      ],
    }),
  ],
  [
    'a backup of Improved Initiative.json',
    JSON.stringify({ 'ImprovedInitiative.Creatures.a1': JSON.stringify(INITIATIVE), 'Spells.b2': {} }),
  ],
  [
    'a database.json',
    '{"type":"creature","name":"Fen Wight","creature_type":"Undead","hp":"26 (4d12)","armor_class":{"ac":{"standard":15}},"will":"+5","resist":"channel resistance +2"}',
  ],
  ['Fen Wight.md', `---\ntags: [marsh]\nfeats:\n- name: Dodge\n---\n${BLOCK}`],
  [
    'a plug-in.md',
    '# Marsh\n```statblock\nname: Fen Wight\ntype: undead\nac: 15\nhp: 26\nhit_dice: 4d12\nsaves:\n  - will: 5\ntraits:\n  - name: Turn Resistance\n    desc: +2 turn resistance\n```',
  ],
])('%s', (name, text) => {
  const { readings, badRows } = read(name, text)
  expect([readings.map(summaryOf), badRows]).toMatchObject([[WIGHT], []])
})

test('a dragon of the SRD’s table has its twin’s attacks and breath', () => {
  const { draft } = read(
    'a.txt',
    'Red Dragon\nAge\tSize\tHit Dice (hp)\tStr\tWill Save\nWyrmling\tM\t7d12+14 (59)\t17\t+5',
  ).readings[0]
  expect(writeAttacks(draft.attack)).toBe('Bite +10 melee (1d8+3)')
  expect(draft.powers).toMatchObject([{ damage: '2d10 fire' }])
})

test('one sign outside ASCII is enough to tell Windows-1252 from UTF-8', () => {
  const SIGNS = { '’': 0x92, '–': 0x96, '½': 0xbd, É: 0xc9, é: 0xe9, ö: 0xf6, ß: 0xdf, '“': 0x93 }
  for (const [sign, byte] of Object.entries(SIGNS)) {
    const [before, after] = [Buffer.from('Name,HD\r\nA'), Buffer.from('b,2\r\n')]
    for (const bytes of [Buffer.from(sign), Buffer.of(byte)])
      expect(readFile('a.csv', Buffer.concat([before, bytes, after])).readings[0].draft.name).toBe(
        `A${sign}b`,
      )
  }
})

describe('several files', () => {
  test('name those that are refused, and those with no monster', async () => {
    const { readings, badRows, leftOut } = await readFiles([
      offered('Fen Wight.md', BLOCK),
      offered('inn.md', 'Meet at eight.'),
      offered('cut.json', '[{"name":'),
      offered('cut.xlsx', 'PK'),
    ])
    expect(readings.map(summaryOf)).toMatchObject([WIGHT])
    expect(badRows.map(({ place }) => place)).toEqual(['cut.json', 'cut.xlsx'])
    expect(leftOut).toEqual(['No stat block is in inn.md.'])
  })

  test('past the limit are refused before any is opened', async () => {
    const large = { name: 'a.md', size: 30e6, arrayBuffer: () => expect.unreachable() }
    await expect(readFiles([large, large])).rejects.toThrow('50 MB in all')
  })
})
