<script lang="ts">
  import { untrack } from 'svelte'
  import type { Adventure } from '@shared/model/adventure'
  import type { Campaign } from '@shared/model/campaign'
  import { LIMITS } from '@shared/model/limits'
  import { demandsOf } from '@shared/roster/demand'
  import { workspace } from '../../../state/workspace.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import DemandTable from '../../../views/DemandTable.svelte'

  let { campaign, adventure }: { campaign: Campaign; adventure: Adventure } = $props()

  // Typing the notes changes the campaign, and must not play every encounter through again.
  const { party, encounters, rules, rulings } = $derived(campaign)
  const { encounterIds } = $derived(adventure)
  const demands = $derived.by(() => {
    void [party, encounters, rules, rulings, encounterIds]
    return untrack(() => demandsOf(campaign, adventure))
  })
</script>

<div class="stack">
  <TextField
    label="Notes on {adventure.name}"
    hideLabel
    placeholder="The hook, the rooms between the fights, what to read aloud."
    rows={6}
    most={LIMITS.notes}
    value={adventure.notes}
    onchange={(notes) => workspace.dispatch({ type: 'editAdventure', adventureId: adventure.id, notes })}
  />
  {#each demands as demand (demand.turnerId)}
    <DemandTable {demand} />
  {:else}
    <p class="muted">Nobody in the party has anything to turn here.</p>
  {/each}
</div>

<style>
  div {
    padding-top: var(--space-2);
  }
</style>
