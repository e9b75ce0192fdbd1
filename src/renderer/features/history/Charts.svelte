<script lang="ts">
  import type { HistoryFilter } from '@shared/history/filter'
  import { call } from '../../state/bridge'
  import Empty from '../../ui/Empty.svelte'
  import { askHistory } from './ask.svelte'
  import FiguresTable from '../../views/history/FiguresTable.svelte'
  import TurnerCharts from '../../views/history/TurnerCharts.svelte'

  let { filter }: { filter: HistoryFilter } = $props()

  const MOST_TURNERS = 6
  const answer = askHistory(() => call('historyFigures', filter))
  const tableOpen: Record<string, boolean> = $state({})
</script>

{#if answer.error}
  <p class="error" role="alert">{answer.error}</p>
{:else if answer.value}
  {#each answer.value.slice(0, MOST_TURNERS) as figures (figures.turner.id)}
    {const { id, name } = $derived(figures.turner)}
    <section class="stack" aria-label={name}>
      <h2 class="truncate">{name}</h2>
      <TurnerCharts {figures} />
      <details ontoggle={(event) => (tableOpen[id] = event.currentTarget.open)}>
        <summary>The figures as a table</summary>
        {#if tableOpen[id] === true}<FiguresTable {figures} />{/if}
      </details>
    </section>
  {:else}
    <Empty
      title="Nothing to chart"
      text="Each turner gets charts here, for the days on which they had uses."
    />
  {/each}
  {#if answer.value.length > MOST_TURNERS}
    <p class="muted">Others have turned too. Choose one under “Character” to see their charts.</p>
  {/if}
{/if}

<style>
  h2 {
    padding: var(--space-2) 0 var(--space-1);
    border-bottom: 1px solid var(--edge);
  }

  summary {
    width: fit-content;
  }
</style>
