import { expect, test } from 'vitest'
import type { Monster } from '../../model/monster'
import { bundledMonster, bundledMonsters } from '../bundled'
import { writeClassicBlock } from '../write/classic-block'
import { readPaste } from './read'
import { monsterOf } from './reading'

/** The SRD has no line of kinds, or of gear. */
const asPrinted = (monster: Monster) => writeClassicBlock({ ...monster, kinds: [], gear: '' })
const pasted = (text: string) => monsterOf(readPaste(text).readings[0])

test('every bundled creature comes back whole through a classic block', () => {
  const withoutMarks = (line: string) => line.replace(/\*|\.$/g, '')
  const figures = ({ id, source, tags, notes, sourceText, skills, feats, ...rest }: Monster) => ({
    ...rest,
    skills: withoutMarks(skills),
    feats: withoutMarks(feats),
  })
  for (const monster of bundledMonsters()) {
    const { readings } = readPaste(asPrinted(monster))
    expect
      .soft(
        readings.map(({ doubts }) => doubts),
        monster.name,
      )
      .toEqual([[]])
    expect.soft(figures(monsterOf(readings[0])), monster.name).toEqual(figures(monster))
  }
}, 60_000)

test('a namesake with other figures borrows its kinds, and nothing else', () => {
  const vrock = bundledMonster('vrock')
  const text = asPrinted({ ...vrock, hitDice: 14, hitPointDice: '14d8+98', specialAttacks: [] })
  expect(pasted(text)).toMatchObject({ kinds: ['demon'], powers: [], spellLike: [] })
})

test('a power that the DM has struck out stays out', () => {
  const ghoul = bundledMonster('ghoul')
  const specialAttacks = ghoul.specialAttacks.filter(({ name }) => /paralysis/i.test(name))
  expect(pasted(asPrinted({ ...ghoul, specialAttacks })).powers).toMatchObject([{ name: 'Paralysis' }])
})
