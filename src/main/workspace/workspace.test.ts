import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { sampleCampaign } from '@shared/campaign/sample'
import { LIMITS } from '@shared/model/limits'
import { filesIn, launch, MONSTERS, saveMonster } from './fixtures/table'
import { UNDO_DEPTH } from './undo-stack'

const newDay = { type: 'newDay' } as const
const rename = (name: string) => ({ type: 'renameCampaign', name }) as const

describe('play', () => {
  it('reopens the same campaign at the same place', async () => {
    const table = await launch()
    await table.create('First')
    await table.create('Second')
    await table.play(newDay, rename('Third'))
    await table.workspace.go({ screen: 'party', encounterId: null })
    expect(await table.workspace.close()).toBeNull()

    const { shown } = await launch(table.root)
    expect(shown.campaign).toEqual(table.shown.campaign)
    expect(shown.campaigns).toEqual(table.shown.campaigns)
    expect(shown).toMatchObject({ campaign: { day: 2 }, place: { screen: 'party' } })
    expect(shown).not.toHaveProperty('library')
  })

  it('says saved only when the disk holds what is shown', async () => {
    const table = await launch()
    await table.create()
    const lags: number[] = []
    table.workspace.on('update', ({ state }) => {
      const stored = JSON.parse(readFileSync(table.headPath(), 'utf8')).data
      if (state.saveStatus?.state === 'saved') lags.push(table.shown.campaign!.day - stored.day)
    })
    for (let day = 0; day < 20; day++) await table.workspace.change({ campaign: newDay })
    await table.rest()
    expect(new Set(lags)).toEqual(new Set([0]))
  })

  it('refuses a change to one creature that could not be loaded again', async () => {
    const { workspace } = await launch()
    await workspace.addCampaign(sampleCampaign('new'))
    const before = workspace.campaign
    const { id: encounterId, order } = before!.encounters[0]
    const changes = { alias: 'x'.repeat(LIMITS.name + 1) }
    const campaign = { type: 'editCombatants', encounterId, ids: [order[1]], changes } as const
    await expect(workspace.change({ campaign })).rejects.toThrow(/pass a limit.*alias/)
    expect(workspace.campaign).toBe(before)
    await workspace.close()
  })

  it('undoes and redoes both documents as one step, and refuses both if either is refused', async () => {
    const { workspace, shown, create, rest, root } = await launch()
    await create()
    const refused = { type: 'nextTurn', encounterId: 'nowhere' } as const
    await expect(workspace.change({ library: saveMonster('a'), campaign: refused })).rejects.toThrow()
    expect(shown.library?.monsters).toEqual([])

    await workspace.change({ library: saveMonster('a'), campaign: newDay })
    await workspace.undo()
    expect(shown).toMatchObject({ campaign: { day: 1 }, library: { monsters: [] }, undoLabel: null })
    await workspace.redo()
    await rest()
    const again = await launch(root)
    expect(await again.workspace.library()).toEqual(shown.library)
    expect(again.shown).toMatchObject({ campaign: { day: 2 }, library: { monsters: [{ id: 'a' }] } })
  })

  it('archives only what undo can no longer reach', async () => {
    const table = await launch()
    await table.create()
    await table.play(newDay, newDay, newDay)
    for (let step = 0; step < UNDO_DEPTH - 1; step++)
      await table.workspace.change({ campaign: rename(`${step}`) })
    await table.rest()
    expect(Object.keys(table.shown.campaign!.outbox)).toHaveLength(1)

    while (table.shown.undoLabel) await table.workspace.undo()
    await table.rest()
    expect(table.shown.campaign).toMatchObject({ day: 3, outbox: {} })
    expect((await table.history()).records).toMatchObject([{ record: { day: 1 } }, { record: { day: 2 } }])
  })

  it('takes a deletion back, at once or after a restart', async () => {
    const table = await launch()
    await table.create('Other')
    const { id } = await table.create('Doomed')
    await table.workspace.deleteCampaign(id)
    expect(table.shown).toMatchObject({ campaigns: [{ name: 'Other' }], undoLabel: null })
    await table.workspace.bringBackCampaign(id)
    expect(table.shown.campaign?.name).toBe('Doomed')

    await table.workspace.deleteCampaign(id)
    await table.workspace.close()
    const again = await launch(table.root)
    await again.workspace.bringBackCampaign(id)
    await again.rest()
    expect(again.shown.campaign?.name).toBe('Doomed')
  })

  it('keeps a campaign inside the data folder, whatever it is called', async () => {
    const table = await launch()
    for (const name of ['../../up', 'C:\\CON', '墓地', 'x'.repeat(200)])
      expect((await table.create(name)).id).toMatch(/^[a-z0-9][a-z0-9-]{0,49}$/)
    expect(table.shown.campaigns).toHaveLength(4)
  })

  it('treats a folder that was copied by hand as a campaign of its own', async () => {
    const table = await launch()
    const { id } = await table.create()
    cpSync(join(table.root, 'campaigns', id), join(table.root, 'campaigns', 'copy'), { recursive: true })
    const again = await launch(table.root)
    await again.workspace.openCampaign('copy')
    await again.play(newDay)
    await again.workspace.openCampaign(id)
    await again.rest()
    expect(again.shown.campaign?.day).toBe(1)
  })
})

describe('backups', () => {
  it('are made on creating, at a new day and on opening, and a restore can be taken back', async () => {
    const first = await launch()
    const subject = await first.create()
    await first.play(newDay, rename('Later'))
    const table = await launch(first.root)
    await table.tidy()
    const backups = await table.workspace.backups(subject)
    expect(backups.map(({ reason, day }) => `${reason} ${day}`)).toEqual([
      'opened 2',
      'new-day 2',
      'created 1',
    ])

    await table.workspace.restore(subject, backups[2]!.id)
    expect(table.shown.campaign).toMatchObject({ day: 1, name: 'The Barrow Road' })
    expect((await table.history()).records).toEqual([])
    expect(table.shown.undoLabel).toBeNull()
    await table.workspace.restore(subject, table.shown.restoredOver!)
    await table.rest()
    expect(table.shown.campaign).toMatchObject({ day: 2, name: 'Later' })
    expect((await table.history()).records).toHaveLength(1)
  })

  it('store an unchanged archive once', async () => {
    const first = await launch()
    const { id } = await first.create()
    await first.play(newDay)
    const table = await launch(first.root)
    await table.tidy()
    await table.play(newDay, newDay, newDay)
    const copies = Object.values(filesIn(join(table.root, 'backups/campaigns', id, 'files')))
    expect(copies.filter((text) => text.includes('"lychgate-archive"'))).toHaveLength(1)
  })

  it('are thinned, and those that stay can still be restored', async () => {
    const table = await launch()
    const subject = await table.create()
    await table.play(...Array(15).fill(newDay))
    const backups = await table.workspace.backups(subject)
    expect(backups.length).toBeLessThanOrEqual(11)
    expect(Object.keys(filesIn(join(table.root, 'backups/campaigns', subject.id)))).toHaveLength(
      backups.length * 2,
    )
    await table.workspace.restore(subject, backups[9]!.id)
    await table.rest()
    expect(table.shown.campaign?.day).toBe(7)
  })

  it('restore the monsters without the campaign', async () => {
    const table = await launch()
    await table.create()
    await table.workspace.change({ library: saveMonster('a') })
    await table.play(newDay)
    await table.workspace.change({ library: saveMonster('b') })
    await table.play(newDay)
    const backups = await table.workspace.backups(MONSTERS)
    expect(backups.map(({ monsters }) => monsters)).toEqual([2, 1])
    await table.workspace.restore(MONSTERS, backups[1]!.id)
    await table.rest()
    expect(table.shown).toMatchObject({ campaign: { day: 3 }, library: { monsters: [{ id: 'a' }] } })
  })
})

describe('a file that fails to load', () => {
  it.each([
    ['is empty', () => ''],
    ['is cut short', (text: string) => text.slice(0, 80)],
    ['has the wrong shape', (text: string) => text.replace('"party":[]', '"party":7')],
    ['is not a lychgate-campaign-head file', () => '[]'],
  ])('is kept when it %s, and the newest good backup is offered', async (fault, spoil) => {
    const first = await launch()
    const other = await first.create('Other')
    const subject = await first.create()
    await first.play(newDay)
    const path = first.headPath()
    const spoilt = spoil(readFileSync(path, 'utf8'))
    writeFileSync(path, spoilt)

    const { workspace, shown, tidy, rest } = await launch(first.root)
    await tidy()
    const { message, backup, name } = shown.trouble!
    expect(message).toContain(fault)
    expect([shown.campaign, name, backup?.day]).toEqual([null, 'The Barrow Road', 2])
    await workspace.openCampaign(other.id)
    expect(shown.campaign?.name).toBe('Other')
    expect(readFileSync(path, 'utf8')).toBe(spoilt)

    await workspace.restore(subject, backup!.id)
    await rest()
    expect(shown).toMatchObject({ campaign: { day: 2 }, trouble: null })
    expect(Object.values(filesIn(join(first.root, 'damaged')))).toEqual([spoilt])
  })

  it('passes over a backup that is itself damaged', async () => {
    const table = await launch()
    const { id } = await table.create()
    await table.play(newDay)
    const newest = readFileSync(table.headPath(), 'utf8')
    const folder = join(table.root, 'backups/campaigns', id)
    const [copy] = Object.entries(filesIn(folder)).find(([, text]) => text === newest)!
    for (const path of [join(folder, copy), table.headPath()]) writeFileSync(path, '')
    expect((await launch(table.root)).shown.trouble?.backup?.day).toBe(1)
  })

  it('is refused untouched when it is newer', async () => {
    const table = await launch()
    await table.create()
    writeFileSync(
      table.headPath(),
      readFileSync(table.headPath(), 'utf8').replace(/"version":\d+/, '"version":99'),
    )
    const before = filesIn(table.root)
    const { shown, workspace, tidy } = await launch(table.root)
    await tidy()
    await workspace.close()
    expect(shown.trouble).toMatchObject({ newer: true, backup: null })
    expect(filesIn(table.root)).toEqual(before)
  })

  it('is not one that only begins with a byte order mark', async () => {
    const table = await launch()
    await table.create()
    writeFileSync(table.headPath(), `\uFEFF${readFileSync(table.headPath(), 'utf8')}`)
    const { shown } = await launch(table.root)
    expect(shown).toMatchObject({
      trouble: null,
      campaigns: [{ name: 'The Barrow Road' }],
      campaign: { day: 1 },
    })
  })

  it('does not stop play when it is in the archive', async () => {
    const first = await launch()
    await first.create()
    await first.play(newDay)
    await (await launch(first.root)).tidy()
    writeFileSync(join(first.workspace.opened().archiveFolder, 'days-00000.json'), '{"cut')

    const table = await launch(first.root)
    await table.tidy()
    expect(table.shown.trouble).toMatchObject({
      message: expect.stringContaining('days-00000'),
      backup: { day: 2 },
    })
    await table.play(newDay)
    expect(table.shown).toMatchObject({ campaign: { day: 3 }, saveStatus: { state: 'saved' } })
  })

  it('is never written over when it holds the monsters', async () => {
    const first = await launch()
    await first.workspace.change({ library: saveMonster('a') })
    await first.workspace.close()
    const { path } = first.workspace.folder.library
    writeFileSync(path, '{')

    const { workspace, shown, rest } = await launch(first.root)
    await expect(workspace.change({ library: saveMonster('b') })).rejects.toThrow(/failed to load/)
    expect(readFileSync(path, 'utf8')).toBe('{')
    await workspace.restore(MONSTERS, shown.trouble!.backup!.id)
    await rest()
    expect(shown.library?.monsters).toMatchObject([{ id: 'a' }])
  })

  it('is set aside when it holds the settings, and the campaign still opens', async () => {
    const table = await launch()
    await table.create()
    writeFileSync(join(table.root, 'settings.json'), 'dark')
    expect((await launch(table.root)).shown.campaign?.name).toBe('The Barrow Road')
    expect(Object.values(filesIn(join(table.root, 'damaged')))).toEqual(['dark'])
  })
})
