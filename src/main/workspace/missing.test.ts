import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ArchiveReader } from '../storage/archive-reader'
import { launch, MONSTERS, saveMonster, temporaryFolder } from './fixtures/table'

const newDay = { type: 'newDay' } as const
const remove = (path: string) => rmSync(path, { recursive: true })

/** Day 3, with two days in the archive and a monster of the DM's own. It is left as a kill would leave it. */
async function played() {
  const first = await launch(join(temporaryFolder(), 'data'))
  await first.create()
  await first.workspace.change({ library: saveMonster('a') })
  await first.play(newDay, newDay)
  const table = await launch(first.root)
  await table.tidy()
  const { archiveFolder } = table.workspace.opened()
  return { ...table, archiveFolder, folder: join(archiveFolder, '..') }
}

describe('what is missing does not pass for empty', () => {
  it('a campaign’s folder', async () => {
    const { root, folder, subject } = await played()
    remove(folder)
    const table = await launch(root)
    expect(table.shown).toMatchObject({
      campaigns: [{ id: subject().id }],
      trouble: {
        name: 'The Barrow Road',
        missing: true,
        message: 'Its folder is missing.',
        backup: { day: 3 },
      },
    })
    await table.workspace.restore(subject(), table.shown.trouble!.backup!.id)
    await table.rest()
    expect(table.shown).toMatchObject({ campaign: { day: 3 }, trouble: null })
    expect((await table.history()).records).toHaveLength(2)
  })

  it('but one that was deleted, and then thrown away, is not missed', async () => {
    const { root, workspace, subject } = await played()
    await workspace.deleteCampaign(subject().id)
    await workspace.close()
    remove(join(root, 'deleted'))
    expect((await launch(root)).shown).toMatchObject({ campaigns: [], trouble: null })
  })

  it('the archive, which a backup brings back without costing the play since', async () => {
    const { root, archiveFolder, subject } = await played()
    remove(archiveFolder)
    const before = await launch(root)
    expect(await before.workspace.losses()).toEqual(['days-00000.json is missing.'])
    await before.play(newDay)

    const table = await launch(root)
    await table.tidy()
    expect(existsSync(archiveFolder)).toBe(false)
    expect(table.shown.trouble).toMatchObject({ missing: true, backup: { day: 4 } })
    await table.workspace.restore(subject(), table.shown.trouble!.backup!.id)
    await table.rest()
    expect(table.shown).toMatchObject({ campaign: { day: 4 }, trouble: null })
    expect((await table.history()).records).toHaveLength(3)
  })

  it('but not the history that a restore went back beyond', async () => {
    const { workspace, shown, subject, rest } = await played()
    await workspace.restore(subject(), (await workspace.backups(subject())).at(-1)!.id)
    await rest()
    expect([shown.campaign?.day, shown.trouble, await workspace.losses()]).toEqual([1, null, []])
  })

  it('the monsters, whether or not they are asked for', async () => {
    const { root, workspace } = await played()
    remove(workspace.folder.library.path)
    const table = await launch(root)
    await table.tidy()
    expect(table.shown.trouble).toMatchObject({
      message: 'monsters.json is missing.',
      backup: { monsters: 1 },
    })
    await expect(table.workspace.change({ library: saveMonster('b') })).rejects.toThrow(/failed to load/)
    await table.workspace.restore(MONSTERS, table.shown.trouble!.backup!.id)
    await table.rest()
    expect(table.shown).toMatchObject({ library: { monsters: [{ id: 'a' }] }, trouble: null })
  })

  it('the data folder, moved during play and moved back', async () => {
    const { root, workspace, shown, play, rest } = await played()
    await workspace.library()
    renameSync(root, `${root}-moved`)
    await workspace.go({ screen: 'party', encounterId: null })
    await workspace.change({ library: saveMonster('b') })
    await play(newDay)
    await workspace.preferences.flush()
    expect(existsSync(root)).toBe(false)
    expect(shown.saveStatus).toMatchObject({ state: 'failed', cause: expect.stringMatching(/not there/) })
    await expect.poll(() => shown.trouble).toMatchObject({ missing: true, backup: null })

    renameSync(`${root}-moved`, root)
    await rest()
    expect(shown).toMatchObject({ saveStatus: { state: 'saved' }, trouble: null })
    expect(await workspace.close()).toBeNull()
    expect((await launch(root)).shown.campaign?.day).toBe(4)
  })

  it('a campaign’s folder, removed during play, whose unsaved play outlasts the restore', async () => {
    const { workspace, shown, folder, play, rest, subject } = await played()
    remove(folder)
    await play(newDay)
    await expect.poll(() => shown.trouble?.backup?.day).toBe(3)
    await workspace.restore(subject(), shown.trouble!.backup!.id)
    await workspace.restore(subject(), shown.restoredOver!)
    await rest()
    expect(shown).toMatchObject({ campaign: { day: 4 }, saveStatus: { state: 'saved' }, trouble: null })
  })
})

it.each(['[null]', '[{"kind":"day"}]', '[]', '7'])(
  'rebuilds an index whose digests are %s',
  async (digests) => {
    const { root, archiveFolder } = await played()
    const path = join(archiveFolder, 'days-00000.index.json')
    const [text, read] = [readFileSync(path, 'utf8'), await new ArchiveReader(archiveFolder).digests()]
    writeFileSync(path, text.replace(/"digests":\[.*\]/, `"digests":${digests}`))
    expect(await new ArchiveReader(archiveFolder).digests()).toEqual(read)
    await (await launch(root)).tidy()
    expect(readFileSync(path, 'utf8')).toBe(text)
  },
)

it('clears away what a killed import left', async () => {
  const root = temporaryFolder()
  mkdirSync(join(root, 'staging/half-imported/archive'), { recursive: true })
  await launch(root)
  expect(existsSync(join(root, 'staging/half-imported'))).toBe(false)
})
