<script lang="ts">
  import { wordBolstering } from '@shared/sheet/card-words'
  import type { TurningCard } from '@shared/sheet/turning-cards'
  import CardTable from './CardTable.svelte'
  import Facts from './Facts.svelte'
  import Uses from './Uses.svelte'

  let { card }: { card: TurningCard } = $props()
</script>

<div class="card">
  <h4>{card.title}</h4>
  <Uses uses={card.uses} />
  {#if card.obstacle}<p>{card.obstacle}</p>{/if}
  {#if card.range !== null}<Facts facts={[{ label: 'Range', text: `${card.range} ft.` }]} />{/if}
  {#each card.tables as table, index (index)}<CardTable {table} />{/each}
  {#if card.bolstering}<Facts facts={[wordBolstering(card.bolstering)]} />{/if}
  {#if card.nearNightshade}
    <h5>{card.nearNightshade.when}</h5>
    {#each card.nearNightshade.tables as table, index (index)}<CardTable {table} />{/each}
  {/if}
  {#if card.odds}<Facts facts={[{ label: 'Odds as they stand', text: card.odds }]} />{/if}
</div>

<style>
  .card {
    min-width: 0;
    flex: 1;
    padding: 3pt 5pt 4pt;
    border: var(--line);
    border-radius: 3pt;
    font-size: 8.5pt;
  }

  h4,
  h5 {
    font: 600 10.5pt / 1.25 var(--serif);
  }

  h5 {
    margin: 4pt 0 0;
    font-size: 9pt;
  }
</style>
