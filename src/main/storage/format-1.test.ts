import { join } from 'node:path'
import { expect, it } from 'vitest'
import { filesIn, launch, MONSTERS, temporaryFolder } from '../workspace/fixtures/table'
import { ArchiveReader } from './archive-reader'

// This folder is what the first release wrote. It is never edited: if a test here fails, write a migration.
const FIXTURE = join(import.meta.dirname, 'fixtures/format-1')
const files = filesIn(FIXTURE)
const stored = (...path: string[]) => JSON.parse(files[join(...path)]!).data

it('opens where it was left, with the settings and the monsters', async () => {
  const { shown, workspace } = await launch(temporaryFolder(FIXTURE))
  expect(shown).toMatchObject({ trouble: null, theme: 'dark', campaign: { name: 'The Barrow Road', day: 3 } })
  expect(shown.campaign?.encounters.find(({ id }) => id === shown.place.encounterId)?.name).toBe(
    'The Drowned Chapel',
  )
  expect(workspace.preferences.settings).toMatchObject(stored('settings.json'))
  expect(await workspace.library()).toMatchObject(stored('monsters', 'monsters.json'))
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
  const { outbox, ...head } = stored('campaigns', id, 'campaign.json')
  expect(await table.workspace.folder.campaigns.head(id).read()).toMatchObject({ ...head, outbox })

  await table.workspace.openCampaign(id)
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
  expect(items).toMatchObject(paths.sort().flatMap((path) => stored(path)))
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
