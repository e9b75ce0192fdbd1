<script lang="ts">
  import type { CardTable } from '@shared/sheet/card-table'
  import { gridOf } from '@shared/sheet/card-grid'
  import { linesUnder } from '@shared/sheet/card-words'
  import { listed } from '@shared/text/format'
  import Facts from './Facts.svelte'

  let { table }: { table: CardTable } = $props()

  const { lines, columns } = $derived(gridOf(table))
</script>

{#if table.rows.length > 0}
  {#if columns.length > 0}
    <table class={{ wide: columns.length > 5 }}>
      <thead>
        <tr>
          <th>{table.plays[0].label}</th>
          {#each columns as { heading } (heading)}<th>{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each lines as { name }, index (index)}
          <tr>
            <td>{name}</td>
            {#each columns as { heading, cells } (heading)}<td>{cells[index]}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#each linesUnder(table) as facts, index (index)}<Facts {facts} />{/each}
{:else if table.immune.length > 0}
  <p>Immune: {listed(table.immune)}.</p>
{:else}
  <p>No {listed(table.targets, 'or')} creature is here to {table.plays[0].label.toLowerCase()}.</p>
{/if}

<style>
  table {
    margin: 2pt 0;
    font-size: 9pt;
  }

  .wide {
    font-size: 8pt;
  }

  :is(th, td):not(:last-child) {
    padding-right: 5pt;
  }

  th,
  td {
    padding: 0;
    border-bottom: var(--hairline);
  }

  td + td {
    white-space: nowrap;
  }

  td:nth-child(2) {
    font-weight: 600;
  }
</style>
