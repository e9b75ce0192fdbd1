<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity'
  import type { Campaign } from '@shared/model/campaign'
  import { looseEncounters } from '@shared/roster/adventures'
  import { workspace } from '../../../state/workspace.svelte'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import NameDialog from '../../common/NameDialog.svelte'

  let { campaign, onclose }: { campaign: Campaign; onclose: () => void } = $props()

  const loose = $derived(looseEncounters(campaign))
  const chosen = new SvelteSet<string>()

  async function create(name: string): Promise<boolean> {
    const created = await workspace.dispatch({ type: 'createAdventure', name, encounterIds: [...chosen] })
    if (created) workspace.go({ screen: 'encounters', encounterId: null })
    return created
  }
</script>

<NameDialog title="New adventure" verb="Create" onname={create} {onclose}>
  {#if loose.length > 0}
    <fieldset>
      <legend class="muted small">Its encounters, in the order in which you tick them</legend>
      {#each loose as { id, name } (id)}
        <Checkbox
          label={name}
          checked={chosen.has(id)}
          onchange={(on) => (on ? chosen.add(id) : chosen.delete(id))}
        />
      {/each}
    </fieldset>
  {/if}
</NameDialog>
