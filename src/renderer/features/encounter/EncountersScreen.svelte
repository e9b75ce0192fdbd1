<script lang="ts">
  import { fight } from '../../state/fight.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import EncounterList from './list/EncounterList.svelte'
  import EncounterScreen from './EncounterScreen.svelte'
</script>

{#if workspace.campaign && fight.encounter}
  {#key fight.encounter.id}
    <EncounterScreen campaign={workspace.campaign} encounter={fight.encounter} />
  {/key}
{:else if workspace.campaign}
  <EncounterList campaign={workspace.campaign} />
{/if}
