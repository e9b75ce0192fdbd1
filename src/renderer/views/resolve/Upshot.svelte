<!-- @component How each target comes out of it. -->
<script lang="ts">
  import { wordUpshot, type Upshot } from '@shared/combat/upshot'

  let { upshots }: { upshots: readonly Upshot[] } = $props()

  const SHOWN = 4
</script>

{#if upshots.length > 0 && upshots.length <= SHOWN}
  <ul class="plain small" aria-label="Afterwards" aria-live="polite">
    {#each upshots as upshot (upshot.id)}
      <li class="truncate"><b class="serif">{upshot.label}:</b> {wordUpshot(upshot)}</li>
    {/each}
  </ul>
{:else if upshots.length > 0}
  {const fallen = $derived(upshots.filter(({ falls }) => falls).length)}
  <p class="small" aria-live="polite">
    {fallen || 'None'} of the {upshots.length}
    {fallen > 1 ? 'fall' : 'falls'}.
  </p>
{/if}
