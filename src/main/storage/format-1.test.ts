import { join } from 'node:path'
import { expect, it } from 'vitest'
import { MODEL_VERSION } from '@shared/model/version'
import { rowsOf } from '@shared/roster/rows'
import { filesIn, launch, MONSTERS, temporaryFolder } from '../workspace/fixtures/table'
import { ArchiveReader } from './archive-reader'

// This folder is what the first release wrote. It is never edited: if a test here fails, write a migration.
const FIXTURE = join(import.meta.dirname, 'fixtures/format-1')
const files = filesIn(FIXTURE)
const stored = (...path: string[]) => JSON.parse(files[join(...path)]!).data

const gistOfEntry = ({ id, day, turnerName, uses, attempt }) => [
  [id, day, turnerName, uses, attempt?.check],
  attempt?.outcomes.map(({ label, outcome, reason }) => [label, outcome, reason]),
]

/** Each creature in order, with its count, its damage and its distance from the party. */
const standings = (campaign, encounter) =>
  rowsOf(campaign, encounter).map(({ id, combatant, vitals, distance }) => [
    id,
    combatant.initiative,
    vitals.damage,
    distance,
  ])

const oldStandings = ({ party }, { combatants }) =>
  combatants.map(({ id, initiative, vitals, distance }) => [
    id,
    initiative,
    (vitals ?? party.find((character) => character.id === id).vitals).damage,
    vitals ? distance : null,
  ])

it('opens where it was left, with the settings and the monsters', async () => {
  const { shown, workspace } = await launch(temporaryFolder(FIXTURE))
  expect(shown).toMatchObject({ trouble: null, theme: 'dark', campaign: { name: 'The Barrow Road', day: 3 } })
  expect(shown.campaign?.encounters.find(({ id }) => id === shown.place.encounterId)?.name).toBe(
    'The Drowned Chapel',
  )
  expect(workspace.preferences.settings).toMatchObject(stored('settings.json'))
  const figures = ({ id, name, hitDice, hp, turnResistance, notes }) => [
    id,
    name,
    hitDice,
    hp,
    turnResistance,
    notes,
  ]
  expect((await workspace.library()).monsters.map(figures)).toEqual(
    stored('monsters', 'monsters.json').monsters.map(figures),
  )
  expect(await workspace.folder.campaigns.listDeleted()).toMatchObject([{ name: 'Abandoned' }])
})

it.each([
  ['The Barrow Road', 9],
  ['The Ninth Gate', 1],
  ['Quick Blades', 1],
])('opens %s whole, archives its history, and plays on', async (name, records) => {
  const root = temporaryFolder(FIXTURE)
  const { id } = (await launch(root)).shown.campaigns.find((campaign) => campaign.name === name)!
  const table = await launch(root)
  const head = stored('campaigns', id, 'campaign.json')
  await table.workspace.openCampaign(id)
  const { campaign } = table.workspace
  expect(campaign.ledger.map(gistOfEntry)).toEqual(head.ledger.map(gistOfEntry))
  expect(campaign.encounters.map((encounter) => standings(campaign, encounter))).toEqual(
    head.encounters.map((encounter) => oldStandings(head, encounter)),
  )

  await table.tidy()
  const history = await table.history()
  expect([history.damage, history.records.length, table.shown.campaign?.outbox]).toEqual([[], records, {}])
  await table.play({ type: 'nextTurn', encounterId: head.encounters.at(-1).id }, { type: 'newDay' })
  expect(table.shown).toMatchObject({
    trouble: null,
    saveStatus: { state: 'saved' },
    campaign: { day: head.day + 1 },
  })
})

it('drops nothing from the archive', async () => {
  const table = await launch(temporaryFolder(FIXTURE))
  const folder = join('campaigns', table.subject().id, 'archive')
  const paths = Object.keys(files).filter((path) => path.startsWith(folder) && !path.includes('.index.'))
  const { items } = await new ArchiveReader(join(table.root, folder)).allRecords()
  expect(paths).toHaveLength(3)
  const gist = ({ serial, entry, record, finished }) => [
    serial,
    record,
    entry && gistOfEntry(entry),
    finished && [finished.encounter.log, Object.values(finished.encounter.combatants).map(({ id }) => id)],
  ]
  expect(items.map(gist)).toEqual(
    paths
      .sort()
      .flatMap((path) => stored(path))
      .map(gist),
  )
})

it('restores each of its backups', async () => {
  const { workspace, subject } = await launch(temporaryFolder(FIXTURE))
  for (const what of [subject(), MONSTERS]) {
    const backups = await workspace.backups(what)
    expect(backups).not.toEqual([])
    for (const backup of backups) {
      const table = await launch(temporaryFolder(FIXTURE))
      await table.workspace.restore(what, backup.id)
      await table.rest()
      expect(table.shown).toMatchObject({ trouble: null, campaign: { day: backup.day ?? 3 } })
    }
  }
})

it('backs up each old file once, and writes it back', async () => {
  const root = temporaryFolder(FIXTURE)
  await (await launch(root)).workspace.library()
  const { workspace, subject } = await launch(root)
  await workspace.library()

  const now = filesIn(root)
  const opened = Object.keys(files).filter(
    (path) => path.startsWith(join('campaigns', subject().id)) || path.startsWith('monsters'),
  )
  expect(opened).toHaveLength(8)
  for (const path of opened) {
    expect(JSON.parse(now[path]!).version).toBe(MODEL_VERSION)
    expect(Object.values(filesIn(join(root, 'backups')))).toContain(files[path])
  }
  for (const what of [subject(), MONSTERS])
    expect((await workspace.backups(what)).filter(({ reason }) => reason === 'migration')).toHaveLength(1)
})
