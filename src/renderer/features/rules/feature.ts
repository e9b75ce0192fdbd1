import type { Feature } from '../../state/feature'
import { workspace } from '../../state/workspace.svelte'

function ownRules(): Promise<typeof import('./own-rules.svelte')> {
  workspace.go({ screen: 'rules' })
  return import('./own-rules.svelte')
}

export default {
  screens: { rules: () => import('./RulesScreen.svelte') },
  actions: [
    {
      id: 'copy-rules',
      label: 'Make a house rule',
      menu: 'File',
      run: async () => (await ownRules()).copyAndChange(workspace.campaign!.rules),
    },
    {
      id: 'import-rules',
      label: 'Import a rule set…',
      menu: 'File',
      run: async () => (await ownRules()).importRules(),
    },
  ],
} satisfies Feature
