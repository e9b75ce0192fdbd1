<!-- @component Odds by creature and for the group, in one column or several side by side. -->
<script lang="ts">
  import {
    expected,
    outcomesAmong,
    percent,
    oddsRowsOf,
    type GroupOdds,
    type OddsColumn,
  } from '@shared/turning/odds'
  import OutcomeBadge from '../OutcomeBadge.svelte'
  import OddsCell from './OddsCell.svelte'

  interface Props {
    label: string
    columns: readonly OddsColumn[]
    /** Rows of text above the creatures, with a cell for each column. */
    facts?: readonly { label: string; cells: readonly string[] }[]
    /** Whether the columns are wide enough for words. */
    roomy?: boolean
  }

  const GROUP: [string, (group: GroupOdds) => string][] = [
    ['Nothing happens', ({ nothing }) => percent(nothing)],
    ['All are affected', ({ all }) => percent(all)],
    ['Expected creatures', (group) => expected(group.expectedCreatures)],
    ['Expected Hit Dice', ({ expectedHitDice }) => expected(expectedHitDice)],
  ]

  let { label, columns, facts = [], roomy = columns.length === 1 }: Props = $props()
  const rows = $derived(oddsRowsOf(columns))
  const outcomes = $derived(
    outcomesAmong(columns.flatMap(({ odds }) => odds.creatures.map((each) => each.odds))),
  )
  const summary = $derived(
    GROUP.map(([label, word]) => ({ label, cells: columns.map(({ odds }) => word(odds.group)) })),
  )
</script>

{#snippet lines(list: NonNullable<Props['facts']>)}
  {#each list as { label, cells } (label)}
    <tr class="small">
      <th scope="row" class="muted">{label}</th>
      {#each cells as cell, column (column)}<td>{cell}</td>{/each}
    </tr>
  {/each}
{/snippet}

<div class="stack tight">
  <table aria-label={label} class={{ crowded: !roomy, several: columns.length > 1 }}>
    <colgroup><col class="names" /><col span={columns.length} /></colgroup>
    {#if columns.length > 1}
      <thead>
        <tr>
          <td></td>
          {#each columns as column, index (index)}<th scope="col" class="small">{column.label}</th>{/each}
        </tr>
      </thead>
    {/if}
    {#if facts.length}<tbody>{@render lines(facts)}</tbody>{/if}
    <tbody>
      {#each rows as row (row.id)}
        <tr class="creature">
          <th scope="row" class="serif">{row.label}</th>
          {#each row.cells as cell, column (column)}
            <td>
              {#if cell}<OddsCell {cell} {roomy} />{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tbody>{@render lines(summary)}</tbody>
  </table>
  {#if !roomy}
    <ul class="plain row wrap small" aria-label="Legend">
      {#each outcomes.filter((outcome) => outcome !== 'unaffected') as outcome (outcome)}
        <li><OutcomeBadge {outcome} /></li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  .names {
    width: 38%;
  }

  .several .names {
    width: 27%;
  }

  th,
  td {
    padding: 2px var(--space-3) 2px 0;
    font-weight: 400;
    text-align: left;
    vertical-align: top;
  }

  .crowded :is(th, td) {
    padding-right: 6px;
  }

  tr > :last-child {
    padding-right: 0;
  }

  thead th {
    font-weight: 600;
  }

  tbody {
    border-top: 1px solid var(--rule);
  }

  .creature > * {
    padding-top: 6px;
  }

  .creature th {
    padding-top: 3px;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .crowded .creature th {
    font-size: var(--text-sm);
  }

  ul {
    gap: 0 var(--space-3);
  }
</style>
