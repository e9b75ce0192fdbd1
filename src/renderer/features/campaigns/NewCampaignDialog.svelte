<script lang="ts">
  import { RulesId } from '@shared/model/rules'
  import { ruleSetOf } from '@shared/turning'
  import { workspace } from '../../state/workspace.svelte'
  import Select from '../../ui/Select.svelte'
  import NameDialog from '../common/NameDialog.svelte'

  let { onclose }: { onclose: () => void } = $props()
  let rules: RulesId = $state('standard')

  const options = RulesId.options.map((value) => ({ value, label: ruleSetOf(value).name }))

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
