<!-- @component The latest finished encounters. It shows nothing until there is one. -->
<script lang="ts">
  import { call } from '../../state/bridge'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import { askHistory } from './ask.svelte'
  import FinishedRow from './FinishedRow.svelte'

  const id = $props.id()
  const finished = askHistory(() => call('finishedEncounters', { skip: 0, count: 8 }))
</script>

{#if finished.error}
  <p class="error" role="alert">The finished encounters cannot be read. {finished.error}</p>
{:else if finished.value?.total}
  {const { encounters, total } = $derived(finished.value)}
  <section class="stack tight" aria-labelledby={id}>
    <h2 {id} class="eyebrow">Finished</h2>
    <ul class="plain">
      {#each encounters as encounter (encounter.id)}
        <FinishedRow {encounter} withDay />
      {/each}
    </ul>
    {#if total > encounters.length}
      <div>
        <Button compact variant="quiet" onclick={() => workspace.go({ screen: 'history' })}>
          See all {total} by day
        </Button>
      </div>
    {/if}
  </section>
{/if}
