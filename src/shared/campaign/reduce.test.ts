import fc from 'fast-check'
import { applyPatches } from 'immer'
import { expect, test } from 'vitest'
import { seededRandom } from '../dice/dice'
import { Campaign } from '../model/campaign'
import { RulesId } from '../model/rules'
import { Refusal } from '../refusal'
import { Command } from './commands'
import { randomCommand } from './fixtures/random-command'
import { cleric, GHOUL, SKELETON, Table } from './fixtures/table'
import { playerView } from '../roster/player-view'
import { reduce } from './reduce'
import { rowsOf } from '../roster/rows'

/** Plays random commands, and hands over those that were not refused. */
function forRandomPlay(steps, check) {
  const property = fc.property(fc.nat(), fc.constantFrom(...RulesId.options), (seed, rules) => {
    const random = seededRandom(seed)
    let { campaign } = new Table({
      rules,
      party: [cleric(), cleric({ energy: 'negative' }, 'Osk')],
      foes: [GHOUL, [SKELETON, 2]],
    })
    const played = []
    while (played.length < steps) {
      const command = Command.parse(randomCommand(campaign, random))
      try {
        played.push({ before: campaign, command, ...reduce(campaign, command) })
        campaign = played.at(-1).campaign
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }
    check(played)
  })
  fc.assert(property, { seed: 35, numRuns: 25, endOnFailure: true })
}

const SLOW = 60_000

test(
  'undoing every command restores the start, and the patches lead to the end',
  () => {
    forRandomPlay(100, (played) => {
      const [start, end] = [played[0].before, played.at(-1).campaign]
      expect(played.reduceRight((campaign, { inverse }) => applyPatches(campaign, inverse), end)).toEqual(
        start,
      )
      expect(
        played.reduce((campaign, { patches }) => applyPatches(campaign, structuredClone(patches)), start),
      ).toEqual(end)
    })
  },
  SLOW,
)

test(
  'the campaign can always be stored and shown, in order of count, with no id used twice',
  () => {
    forRandomPlay(60, (played) => {
      for (const { campaign } of played) {
        expect(Campaign.safeParse(campaign).error).toBeUndefined()
        const monsters = campaign.encounters.flatMap(({ combatants }) =>
          Object.values(combatants).filter(({ kind }) => kind === 'monster'),
        )
        const ids = [...monsters, ...campaign.party.flatMap(({ servants }) => servants)].map(({ id }) => id)
        expect(new Set(ids).size).toBe(ids.length)
        for (const encounter of campaign.encounters) {
          const rows = rowsOf(campaign, encounter)
          const counts = rows.map(({ combatant }) => combatant.initiative ?? -9999)
          expect(counts).toEqual([...counts].sort((a, b) => b - a))
          expect(rows.filter(({ active }) => active)).toHaveLength(encounter.activeId ? 1 : 0)
          expect(playerView(campaign, encounter.id).fight === null).toBe(encounter.status === 'prepared')
        }
      }
    })
  },
  SLOW,
)

test(
  'nobody completes two turns in a round, and whoever is there for a whole one gets exactly one',
  () => {
    let wholeRounds = 0
    forRandomPlay(200, (played) => {
      // Kept from what a DM would see, not from the reducer's own marks.
      const rounds = new Map()
      const able = (campaign, encounter) =>
        rowsOf(campaign, encounter)
          .filter(({ out }) => !out)
          .map(({ id }) => id)
      for (const { before, command, campaign } of played) {
        for (const after of campaign.encounters) {
          const earlier = before.encounters.find(({ id }) => id === after.id)
          const round = rounds.get(after.id)
          if (round && command.encounterId === after.id) {
            if (command.type === 'nextTurn' || command.type === 'ready') {
              expect(round.completed).not.toContain(earlier.activeId)
              if (earlier.activeId) round.completed.push(earlier.activeId)
            }
            if (command.type === 'delay' || command.type === 'ready') round.waited.push(earlier.activeId)
            if (command.type === 'actNow') round.waited.push(command.id)
          }
          const present = able(campaign, after)
          if (round) round.present = round.present.filter((id) => present.includes(id))
          if (after.status !== 'running') rounds.delete(after.id)
          else if (round?.number !== after.round) {
            if (round && round.number > 0) {
              expect(
                round.present.filter((id) => !round.waited.includes(id) && !round.completed.includes(id)),
              ).toEqual([])
              wholeRounds++
            }
            rounds.set(after.id, { number: after.round, present, completed: [], waited: [] })
          }
        }
      }
    })
    expect(wholeRounds).toBeGreaterThan(100)
  },
  SLOW,
)
