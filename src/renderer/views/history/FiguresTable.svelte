<!-- @component The figures of one turner's charts, from props alone, for the screen and for paper. -->
<script lang="ts">
  import { daysOf, type Totals, type TurnerRecord } from '@shared/history/figures'
  import { capitalised, fraction } from '@shared/text/format'
  import { outcomesIn } from './charts'

  let { figures }: { figures: TurnerRecord } = $props()

  const outcomes = $derived(outcomesIn(figures.total))
  const headings = $derived([
    'Spent',
    'Available',
    'Attempts',
    'Did nothing',
    ...outcomes.map((outcome) => `${capitalised(outcome)} HD`),
  ])
</script>

{#snippet row(name: string, { spent, available, attempts, idle, hitDice }: Totals)}
  <tr>
    <th scope="row">{name}</th>
    {#each [spent, available ?? '–', attempts, idle] as figure, index (index)}<td class="number">
        {figure}
      </td>{/each}
    {#each outcomes as outcome (outcome)}<td class="number">{fraction(hitDice[outcome] ?? 0)}</td>{/each}
  </tr>
{/snippet}

<table class="figures" aria-label="{figures.turner.name}, day by day">
  <thead>
    <tr>
      <th scope="col">Day</th>
      {#each headings as heading (heading)}<th scope="col" class="number">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each figures.periods as period (period.fromDay)}
      {@render row(period.label ? `${period.fromDay}: ${period.label}` : daysOf(period), period)}
    {/each}
  </tbody>
  <tbody class="total">{@render row('In all', figures.total)}</tbody>
</table>

<style>
  th {
    overflow-wrap: anywhere;
  }

  .total :is(th, td) {
    font-weight: 600;
  }
</style>
