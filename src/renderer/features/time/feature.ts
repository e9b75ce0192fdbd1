import { needsLevelSave } from '@shared/combat/lost-levels'
import type { Campaign } from '@shared/model/campaign'
import { openDialog } from '../../state/dialogs.svelte'
import type { Feature } from '../../state/feature'
import { workspace } from '../../state/workspace.svelte'
import { beginDay } from './begin-day'

function anyoneDrained({ party, encounters }: Campaign): boolean {
  const everyone = [
    ...party,
    ...party.flatMap(({ servants }) => servants),
    ...encounters.flatMap(({ combatants }) => Object.values(combatants)),
  ]
  return everyone.some((each) => 'vitals' in each && each.vitals.conditions.some(needsLevelSave))
}

async function newDay(): Promise<unknown> {
  if (!anyoneDrained(workspace.campaign!)) return beginDay()
  const { askForLevelSaves } = await import('./level-saves')
  return askForLevelSaves(workspace.campaign!)
}

export default {
  actions: [
    { id: 'new-day', label: 'New day', menu: 'Edit', run: newDay },
    {
      id: 'pass-time',
      label: 'Time passes',
      menu: 'Edit',
      keys: 'Z',
      run: async () =>
        openDialog((await import('./TimeDialog.svelte')).default, { campaign: workspace.campaign! }),
    },
  ],
} satisfies Feature
