<!-- @component Tells the DM of each file that fails to load, once. -->
<script lang="ts">
  import { workspace } from '../../state/workspace.svelte'
</script>

{#if workspace.trouble}
  {#await import('./TroubleDialog.svelte') then { default: TroubleDialog }}
    {#if workspace.trouble}
      <TroubleDialog trouble={workspace.trouble} onclose={() => (workspace.trouble = null)} />
    {/if}
  {/await}
{/if}
