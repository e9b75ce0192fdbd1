import { findMap } from '@shared/combat/space'
import { refuseLargeMapFile } from '@shared/grid/read/map-file'
import { guessLining, refuseLargePicture, type Pixels } from '@shared/grid/read/picture'
import type { MapRead } from '@shared/ipc/maps'
import { pictureUrl } from '@shared/ipc/wire'
import type { BattleMap } from '@shared/model/map'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/text/format'
import { call } from '../../state/bridge'
import { openDialog } from '../../state/dialogs.svelte'
import { fight } from '../../state/fight.svelte'
import { mapTable } from '../../state/map-table.svelte'
import { notify, notifyError } from '../../state/notices.svelte'
import { workspace } from '../../state/workspace.svelte'
import LiningDialog from './LiningDialog.svelte'
import MapsDialog from './MapsDialog.svelte'
import SizeDialog from './SizeDialog.svelte'
import { mapView } from './view.svelte'

const BARE = { picture: null, walls: [], doors: [], difficult: [] }

export function chooseMap(): void {
  openDialog(MapsDialog, {})
}

export function newMap(): void {
  openDialog(SizeDialog, {
    title: 'A blank map',
    verb: 'Create',
    name: fight.encounter!.name,
    width: 30,
    height: 20,
    async onsized(sized) {
      const added = await add({ ...BARE, ...sized })
      if (added) {
        mapTable.enlarged = true
        mapView.use('room')
      }
      return added
    },
  })
}

function mapInUse(): { mapId: string; map: BattleMap } {
  const { mapId } = fight.encounter!.placement!
  return { mapId, map: findMap(workspace.campaign!, mapId)! }
}

export function editMap(): void {
  const { mapId, map } = mapInUse()
  const { name, width, height } = map
  openDialog(SizeDialog, {
    title: 'The map’s name and size',
    verb: 'Change',
    name,
    width,
    height,
    onsized: (sized) => workspace.dispatch({ type: 'editMap', mapId, ...sized }),
  })
}

export async function lineUpAgain(): Promise<void> {
  const { mapId, map } = mapInUse()
  const { file, x, y, width } = map.picture!
  const pixels = await measure(file)
  if (!pixels) return notifyError('This map’s picture is missing or damaged. Import the file again.')
  const square = pixels.width / width
  const guess = { square, left: (Math.ceil(x) - x) * square, top: (Math.ceil(y) - y) * square }
  openDialog(LiningDialog, {
    file,
    pixels,
    guess,
    onlined: (grid) => workspace.dispatch({ type: 'editMap', mapId, ...grid }),
  })
}

export async function importMap(chosen: File): Promise<void> {
  try {
    refuseLargeMapFile(chosen.name, chosen.size)
    const read = await call('readMap', {
      name: chosen.name,
      bytes: new Uint8Array(await chosen.arrayBuffer()),
    })
    if (!read.ok) return notifyError(read.error)
    if (mendsPicture(read.value)) return notify('The map has its picture again.')
    if (read.value.kind === 'map') return await announce(read.value.map, read.value.caveat)
    const { file, name } = read.value
    const pixels = await measure(file)
    if (!pixels) throw new Refusal(`${chosen.name} is a damaged picture, which cannot be shown.`)
    refuseLargePicture(chosen.name, pixels)
    const guess = guessLining(chosen.name, pixels)
    openDialog(LiningDialog, { file, pixels, guess, onlined: (grid) => add({ ...BARE, name, ...grid }) })
  } catch (error) {
    notifyError(
      error instanceof Refusal
        ? error.message
        : `${chosen.name} could not be read. Is it a folder, or has it moved?`,
    )
  }
}

/** The file is the one that the map in use had lost, so no new map is wanted. */
function mendsPicture(read: MapRead): boolean {
  const file = read.kind === 'map' ? read.map.picture?.file : read.file
  const mends =
    Boolean(file && fight.encounter?.placement) &&
    file === mapView.lostPicture &&
    file === mapInUse().map.picture?.file
  if (mends) mapView.lostPicture = undefined
  return mends
}

async function announce(map: BattleMap, caveat: string | null): Promise<void> {
  if (!(await add(map))) return
  const parts = `${map.width} × ${map.height} squares, ${counted(map.walls.length, 'wall')}, ${counted(map.doors.length, 'door')}`
  notify(`Imported ${map.name}: ${parts}.${fight.encounter ? '' : ' Open an encounter to use it.'}`)
  if (caveat) notifyError(caveat)
}

/** The open encounter, if there is one, goes on to it. */
function add(map: BattleMap): Promise<boolean> {
  return workspace.dispatch({ type: 'addMap', map, encounterId: fight.encounter?.id ?? null })
}

/** Null if it cannot be shown. */
function measure(file: string): Promise<Pixels | null> {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { src: pictureUrl(file) })
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight })
    image.onerror = () => resolve(null)
  })
}
