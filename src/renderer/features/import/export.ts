import { writeMonsterFile } from '@shared/bestiary/write/monster-file'
import { writeMonsterSheet } from '@shared/bestiary/write/monster-sheet'
import { counted } from '@shared/text/format'
import { call } from '../../state/bridge'
import { notify, notifyError } from '../../state/notices.svelte'
import { workspace } from '../../state/workspace.svelte'

const WRITERS = { json: writeMonsterFile, csv: writeMonsterSheet }

export async function exportMonsters(extension: keyof typeof WRITERS): Promise<void> {
  if (!(await workspace.loadLibrary())) return
  const monsters = workspace.library?.monsters ?? []
  if (monsters.length === 0) return notify('You have no monsters of your own to export yet.')
  const saved = await call('saveTextFile', { name: 'My monsters', extension, text: WRITERS[extension](monsters) })
  if (!saved.ok) notifyError(saved.error)
  else if (saved.value) notify(`Exported ${counted(monsters.length, 'monster')} to ${saved.value}.`)
}
