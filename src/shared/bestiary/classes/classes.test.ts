import { describe, expect, it } from 'vitest'
import { Monster } from '../../model/monster'
import { bundledMonster, bundledMonsters } from '../bundled'
import { writeAttacks } from '../notation/write-lines'
import { bundledSpells } from '../spells/bundled-spells'
import { spellKey } from '../spells/names'
import { applyTemplate } from '../templates'
import { likelyClassChoices } from './choices'
import { CLASSES } from './classes'
import { addClassLevels } from './index'
import { CASTERS } from './slots'
import { spellcastingAt } from './spellcasting'

function add(base, className, levels, choices = {}) {
  const monster = typeof base === 'string' ? bundledMonster(base) : base
  const made = addClassLevels(monster, { ...likelyClassChoices(monster, className, levels), ...choices })
  return 'monster' in made ? made.monster : made.obstacle
}

describe("the SRD's classed samples", () => {
  const figures = ({ hitDice, hp, baseAttack, grapple, initiative, ac, saves, attack, challengeRating }) => ({
    hitDice,
    hp,
    baseAttack,
    grapple,
    initiative,
    ac: ac.total,
    ...saves,
    attack: attack[0][0].bonuses[0],
    challengeRating,
  })

  // The last column is what the sample has from feats, gear and dice, which are left to the DM.
  it.each([
    // A +1 greatclub, +1 hide armor and a ring of protection +1.
    ['ogre', 'barbarian', 4, 'ogre-4th-level-barbarian', { attack: 1, ac: 2 }],
    // Improved Natural Armor, a +1 chain shirt, a cloak of resistance +1, and a first die that is whole.
    ['troll', 'ranger', 6, 'troll-hunter-6th-level-ranger', { hp: 4, ac: 6 }],
    // Improved Initiative and Weapon Focus for Toughness; +2 half-plate and a cloak of resistance +2.
    [
      'mummy',
      'cleric',
      10,
      'mummy-lord-10th-level-cleric',
      { hp: -3, initiative: 4, attack: 1, ac: 9, fort: 2, ref: 2, will: 2 },
    ],
  ])('a %s with %s %i is %s', (base, className, levels, id, extras) => {
    const sample = bundledMonster(id)
    const made = add(base, className, levels, { abilities: sample.abilities, associated: true })
    const [ours, printed] = [figures(made), figures(sample)]
    const differences = Object.keys(ours).map((key) => [key, printed[key] - ours[key]])
    expect(Object.fromEntries(differences.filter(([, difference]) => difference))).toEqual(extras)
    expect(made.turning).toEqual(sample.turning)
    expect(made.casting.map(({ slots }) => slots)).toEqual(sample.casting.map(({ slots }) => slots))
  })

  it('the ogre barbarian has the scores, the speed and the features that are offered', () => {
    const { name, abilities, speed, specialAttacks, qualities, defences, hitPointDice } =
      bundledMonster('ogre-4th-level-barbarian')
    const made = add('ogre', 'barbarian', 4)
    expect(made).toMatchObject({ name, abilities, speed, specialAttacks, qualities, defences, hitPointDice })
    expect(writeAttacks(made.fullAttack)).toBe(
      'Greatclub +15/+10 melee (2d8+12) or javelin +6 ranged (1d8+8)',
    )
  })

  it("the mummy lord's powers follow its Charisma", () => {
    const sample = bundledMonster('mummy-lord-10th-level-cleric')
    const dcs = ({ powers }) => powers.map(({ dc }) => dc)
    expect(dcs(add('mummy', 'cleric', 10, { abilities: sample.abilities }))).toEqual(dcs(sample))
  })

  it.each(['nymph', 'lillend', 'rakshasa', 'couatl', 'formian-queen', 'angel-planetar', 'angel-solar'])(
    'the %s has the slots of its class',
    (id) => {
      const monster = bundledMonster(id)
      const [{ className, casterLevel, slots }] = monster.casting
      expect(spellcastingAt(className, casterLevel, monster).slots).toEqual(slots)
    },
  )
})

it('makes a cleric 6 of the cleric 5, who keeps the spells that he had', () => {
  const before = bundledMonster('human-5th-level-cleric')
  const made = add(before, 'cleric', 1)
  expect(made).toMatchObject({
    name: 'Human, 6th-Level Cleric',
    hitPointDice: '6d8+6',
    hp: 33,
    baseAttack: 4,
    saves: { fort: 6, ref: 1, will: 8 },
    challengeRating: 6,
    turning: { classes: { cleric: 6 }, energy: 'negative', extraTurning: 1 },
    casting: [{ casterLevel: 6, slots: [5, 5, 5, 4] }],
  })
  expect(made.casting[0].spells).toEqual(expect.arrayContaining(before.casting[0].spells))
})

it('makes a vampire of a human sorcerer 8, and adds to that in d12s', () => {
  const sorcerer = add('human-1st-level-commoner', 'sorcerer', 8)
  expect(sorcerer).toMatchObject({
    name: 'Human, 8th-Level Sorcerer',
    hitPointDice: '8d4+8',
    abilities: { cha: 17 },
    saves: { fort: 3, ref: 4, will: 7 },
    challengeRating: 8,
    casting: [{ mode: 'known', slots: [6, 7, 7, 6, 3] }],
  })
  const { monster: vampire } = applyTemplate('vampire', sorcerer)
  expect(vampire).toMatchObject({ hp: 52, challengeRating: 10, casting: [{ slots: [6, 8, 7, 6, 4] }] })
  const older = add(vampire, 'sorcerer', 2)
  expect(older).toMatchObject({
    name: 'Vampire Human, 10th-Level Sorcerer',
    hitPointDice: '10d12',
    challengeRating: 12,
  })
  expect([vampire, older].map(({ powers }) => powers.at(-1).dc)).toEqual([19, 20])
})

it('takes a first class level in place of a warrior’s, and a second class beside the first', () => {
  const rogue = add('goblin-1st-level-warrior', 'rogue', 3)
  expect(rogue).toMatchObject({
    hitDice: 3,
    baseAttack: 2,
    challengeRating: 3,
    defences: { evasion: 'evasion' },
  })
  const both = add(add(rogue, 'fighter', 1), 'rogue', 2)
  expect(both).toMatchObject({
    name: 'Goblin, 5th-Level Rogue/1st-Level Fighter',
    baseAttack: 4,
    challengeRating: 6,
  })
  expect(both.specialAttacks.map(({ name }) => name)).toEqual(['sneak attack +3d6'])
})

it('counts a class against the grain at half, until it equals the Hit Dice', () => {
  const ratings = [
    ['wizard', 2],
    ['wizard', 6],
    ['warrior', 6],
    ['fighter', 2],
  ]
  expect(ratings.map(([name, levels]) => add('ogre', name, levels).challengeRating)).toEqual([4, 7, 6, 5])
})

it('adds to the spells that a creature casts by nature', () => {
  expect(add('rakshasa', 'sorcerer', 3).casting).toMatchObject([{ casterLevel: 10 }])
})

it('gives a monk and a paladin their figures', () => {
  const monk = add('human-1st-level-commoner', 'monk', 8)
  expect(monk).toMatchObject({ speed: '50 ft. (10 squares)', ac: { total: 15, touch: 15, flatFooted: 14 } })
  expect(writeAttacks(monk.fullAttack)).toMatch(/^Unarmed strike \+8\/\+3 melee \(1d10\+2\)/)
  expect(add('human-1st-level-commoner', 'paladin', 4)).toMatchObject({
    saves: { fort: 7, ref: 2, will: 4 },
    turning: { classes: { paladin: 4 }, charisma: 14 },
    casting: [{ casterLevel: 2, slots: [0, 1] }],
  })
})

it('says where a class ends', () => {
  expect(add('human-11th-level-wizard', 'wizard', 10)).toBe(
    'That makes 21 levels of wizard, and the class ends at 20.',
  )
})

it('offers spells of the class and the level, enough for every slot', () => {
  const spells = new Map(bundledSpells().map((spell) => [spellKey(spell.name), spell]))
  const abilities = { str: 10, dex: 10, con: 10, int: 24, wis: 24, cha: 24 }
  for (const className of Object.keys(CASTERS))
    for (const alignment of ['Lawful good', 'Chaotic evil']) {
      const casting = spellcastingAt(className, 20, { abilities, alignment })
      const wrong = casting.spells.filter(({ name, level, domain }) => {
        const spell = spells.get(spellKey(name))
        if (!spell || className === 'adept') return !spell
        return domain ? !Object.values(spell.domains).includes(level) : spell.levels[className] !== level
      })
      expect(wrong, className).toEqual([])
      const taken = (level) =>
        casting.spells.reduce((sum, spell) => sum + (spell.level === level ? spell.count : 0), 0)
      if (casting.mode === 'prepared')
        expect(casting.slots.map((_, level) => taken(level))).toEqual(casting.slots)
    }
})

it('gives any creature any class', () => {
  const names = Object.keys(CLASSES)
  const bare = Monster.parse({ id: 'bare', name: 'Bare', hitDice: 3 })
  for (const [at, base] of [bare, ...bundledMonsters()].entries()) {
    const made = add(base, names[at % names.length], 3)
    expect(made.hitDice, `${base.name}: ${made}`).toBeGreaterThanOrEqual(Math.max(3, base.hitDice + 2))
  }
})
