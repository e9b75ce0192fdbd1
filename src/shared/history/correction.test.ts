import { expect, test } from 'vitest'
import { corrected, withOutcome } from './correction'
import { attempt } from './fixtures/past'

const recorded = {
  ...attempt(1, 1, [['Ghoul', 2, 'turned']]).attempt,
  working: ['d20 12 + 2'],
  scenario: '{}',
}

test('another die drops the working and the scenario, which no longer hold', () => {
  expect(corrected(recorded, { ...recorded, d20: 13 })).toMatchObject({
    d20: 13,
    working: [],
    scenario: null,
  })
  expect(corrected(recorded, { ...recorded, outcomes: [] })).toMatchObject({
    working: ['d20 12 + 2'],
    scenario: '{}',
  })
})

test('another outcome replaces the reason, until the old one is chosen again', () => {
  const [ghoul] = recorded.outcomes
  const changed = withOutcome(ghoul, 'destroyed', ghoul)
  expect(changed).toMatchObject({ outcome: 'destroyed', reason: 'Corrected by the DM.', overruled: true })
  expect(withOutcome(changed, 'turned', ghoul)).toEqual(ghoul)
})
