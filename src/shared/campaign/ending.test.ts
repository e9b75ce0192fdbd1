import { expect, test } from 'vitest'
import { fatesOf } from '../combat/fates'
import { cleric, GHOUL, monster, Table } from './fixtures/table'

const WIGHT = monster('Wight', { hitDice: 12, hp: 26, challengeRating: 3 })

function fought() {
  const table = new Table({ party: [cleric()], foes: [[GHOUL, 3], WIGHT] }).start({ Maerwen: 20 })
  table.deliver(['Ghoul 1'], '20')
  table.deliver(['Wight'], '6')
  return table.run('removeCombatants', { ids: ['Ghoul 2'] }).turn(12, 7)
}

test('the summary says what became of each foe, and who was overcome', () => {
  const { campaign, encounter } = fought()
  expect(
    fatesOf(campaign, encounter)
      .map(({ label, word, overcome }) => [label, word, overcome])
      .sort(),
  ).toEqual([
    ['Ghoul 1', 'destroyed', true],
    ['Ghoul 2', 'left the fight', true],
    ['Ghoul 3', 'turned', true],
    ['Wight', 'standing', false],
  ])
})

test('experience adds up from the character’s level, and the history says who reached the next', () => {
  const table = fought()
  const id = table.campaign.party[0].id
  table.run('endEncounter', { experience: { [id]: 5900 }, treasure: 'A silver key' })
  table
    .prepare(GHOUL)
    .start()
    .run('endEncounter', { experience: { [id]: 100 } })
  expect(table.outbox.flatMap(({ finished }) => finished ?? [])).toMatchObject([
    { awards: [{ gained: 5900, total: 20_900, reachedLevel: null }], treasure: 'A silver key' },
    { awards: [{ gained: 100, total: 21_000, reachedLevel: 7 }] },
  ])
})

test('survivors go on with their wounds and what is left of a turning, which time then runs down', () => {
  const table = fought()
  table.run('endEncounter', {
    sendOn: { ids: ['Wight', 'Ghoul 3'].map((each) => table.idOf(each)), toId: null },
  })
  table.encounterId = table.campaign.encounters.at(-1).id
  table.run('passTime', { rounds: 4 })
  expect(table.row('Wight').hp).toBe(20)
  expect(table.conditions('Ghoul')).toEqual(['Turned by Maerwen, 6 rounds left'])
})

test('the destroyed cannot be sent on', () => {
  const table = fought()
  const sendOn = { ids: [table.idOf('Ghoul 1')], toId: null }
  expect(() => table.run('endEncounter', { sendOn })).toThrow('Ghoul 1 is destroyed')
})
