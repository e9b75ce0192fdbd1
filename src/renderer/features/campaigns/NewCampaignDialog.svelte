<script lang="ts">
  import type { Rules } from '@shared/model/rule-set'
  import { ruleSetOf } from '@shared/turning'
  import { ruleChoices } from '../../state/rule-sets'
  import { workspace } from '../../state/workspace.svelte'
  import Select from '../../ui/Select.svelte'
  import NameDialog from '../common/NameDialog.svelte'

  let { onclose }: { onclose: () => void } = $props()
  let rules: Rules = $state.raw('standard')

  void workspace.loadLibrary()
  const options = $derived(
    ruleChoices()
      .filter((each) => ruleSetOf(each).problems.length === 0)
      .map((value) => ({ value, label: ruleSetOf(value).name })),
  )

  async function create(name: string): Promise<boolean> {
    const created = await workspace.createCampaign({ name, rules })
    if (created) workspace.go({ screen: 'party' })
    return created
  }
</script>

<NameDialog title="New campaign" verb="Create" onname={create} {onclose}>
  <Select
    label="Rule set"
    bind:value={rules}
    {options}
    hint="{ruleSetOf(rules).summary} You can change it later."
  />
</NameDialog>
