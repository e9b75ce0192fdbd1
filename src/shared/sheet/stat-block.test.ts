import { expect, test } from 'vitest'
import { bundledMonster } from '../bestiary/bundled'
import { Table } from '../campaign/fixtures/table'
import { encounterSheetOf } from './encounter-sheet'

const linesOf = ({ campaign, encounter }) =>
  encounterSheetOf(campaign, encounter).statBlocks[0].lines.map((facts) =>
    facts
      .map(({ label, text }) => `${label} ${text}`)
      .join(' ')
      .replaceAll('\u00a0', ' '),
  )

test('the site is counted in a printed stat block, and a condition stands beside it', () => {
  const table = new Table({ foes: [[bundledMonster('ghoul'), 2]] }).start()
  table.run('editEncounter', { site: { presets: ['desecrate'] } })
  table.run('addCondition', { ids: ['Ghoul 2'], name: 'Dazzled', span: 3 })
  expect(linesOf(table).slice(1, 4)).toEqual([
    'AC 14, touch 12, flat-footed 12 Fort +1 Ref +3 Will +6',
    'Full attack Bite +3 melee (1d6+2 plus paralysis) and 2 claws +1 melee (1d3+1 plus paralysis)',
    'Ghoul 2, for now: −1 attacks',
  ])
})

test('defences have a line of their own', () => {
  const lines = linesOf(new Table({ foes: [bundledMonster('vampire-spawn')] }))
  expect(lines).toContain('DR 5/silver Fast healing 2 Resist cold 10, electricity 10')
})

test('one who has yet to act has both its ACs in the roster', () => {
  const { campaign, encounter } = new Table({ foes: [[bundledMonster('ghoul'), 2]] }).start()
  expect(encounterSheetOf(campaign, encounter).roster).toMatchObject([
    { ac: 14, acOnceActed: null },
    { ac: 12, acOnceActed: 14 },
  ])
})
