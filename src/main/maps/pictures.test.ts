import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { launch } from '../workspace/fixtures/table'
import { readMap } from './read-map'

const PNG = Buffer.from('\x89PNG\r\n\x1a\n and a picture', 'latin1')
const vault = (image) =>
  Buffer.from(JSON.stringify({ resolution: { map_size: { x: 4, y: 3 } }, image: image.toString('base64') }))

async function withMap() {
  const app = await launch()
  const subject = await app.create()
  const pictures = app.workspace.folder.campaigns.pictures(subject.id)
  const { map } = await readMap('vault.uvtt', vault(PNG), pictures)
  await app.play({ type: 'addMap', map, encounterId: null }, { type: 'newDay' })
  const path = join(app.workspace.folder.campaigns.folder(subject.id), 'pictures', map.picture.file)
  const restore = async () => app.workspace.restore(subject, (await app.workspace.backups(subject))[0].id)
  return { ...app, pictures, path, restore, file: map.picture.file, id: subject.id }
}

test('a picture is stored once, and importing it again mends it', async () => {
  const { pictures, path, file } = await withMap()
  writeFileSync(path, 'scribble')
  expect(await readMap('copy.png', PNG, pictures)).toMatchObject({ kind: 'picture', file })
  expect([await pictures.list(), await pictures.read(file)]).toEqual([[file], PNG])
  expect(await pictures.read('../campaign.json')).toBeNull()
})

test('a map whose picture is of another kind keeps its grid, and says so', async () => {
  const { pictures } = await withMap()
  const read = await readMap('vault.uvtt', vault(Buffer.from('GIF89a')), pictures)
  expect(read).toMatchObject({ map: { width: 4, picture: null }, caveat: expect.stringContaining('no PNG') })
})

test('a backup brings a picture back', async () => {
  const { pictures, path, file, restore } = await withMap()
  rmSync(path)
  await restore()
  expect(await pictures.read(file)).toEqual(PNG)
})

test('a backup that has lost its copy of a picture is restored all the same', async () => {
  const { root, id, shown, restore } = await withMap()
  const copies = join(root, 'backups', 'campaigns', id, 'files')
  rmSync(
    join(
      copies,
      readdirSync(copies).find((name) => name.endsWith('.png')),
    ),
  )
  await restore()
  expect(Object.values(shown.campaign.maps)).toHaveLength(1)
})

test('a deleted map’s picture stays for undo, and goes on quitting', async () => {
  const { workspace, play, pictures, file } = await withMap()
  await workspace.close()
  await play({ type: 'deleteMap', mapId: Object.keys(workspace.campaign.maps)[0] })
  expect(await pictures.list()).toEqual([file])
  await workspace.close()
  expect(await pictures.list()).toEqual([])
})
