import { applyPatches } from 'immer'
import { expect, test } from 'vitest'
import { prepareAttempt } from '../turners/prepare-attempt'
import { reduce } from '../campaign/reduce'
import { sampleCampaign } from '../campaign/sample'
import { NO_CHANGE, whatIfCommand } from './what-if'

const start = sampleCampaign('sample')
const prepare = (campaign) =>
  prepareAttempt(campaign, campaign.encounters[0], { turnerId: start.party[0].id })
const commandFor = (campaign, whatIf) =>
  whatIfCommand(campaign, campaign.encounters[0], prepare(campaign).turner, { ...NO_CHANGE, ...whatIf })
const wight = prepare(start).attempt.creatures.find(({ name }) => name === 'Wight')

test('a what-if that changes nothing is no command', () => {
  const { presets } = start.encounters[0].site
  expect(commandFor(start, { site: presets, levels: 6, feet: { [wight.id]: wight.distance } })).toBeNull()
})

test('every change is kept by one command, and taken back by one undo', () => {
  const whatIf = {
    site: [],
    levels: 9,
    charisma: 18,
    feet: { [wight.id]: 5 },
    extraResistance: { [wight.id]: 4 },
  }
  const { campaign, inverse } = reduce(start, commandFor(start, whatIf))
  const { turner, creatures } = prepare(campaign).attempt
  expect(turner).toMatchObject({ classes: { cleric: 9 }, charisma: 18 })
  expect(campaign.encounters[0].site.presets).toEqual([])
  expect(creatures.find(({ id }) => id === wight.id)).toMatchObject({ distance: 5, turnResistance: 4 })
  expect(commandFor(campaign, whatIf)).toBeNull()
  expect(applyPatches(campaign, inverse)).toEqual(start)
})
