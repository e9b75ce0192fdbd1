<!-- @component One creature's odds: the bar, and its figures beneath. -->
<script lang="ts">
  import { wordReason } from '@shared/turning'
  import { entriesOf, expected, percent, type TargetOdds } from '@shared/turning/odds'
  import OddsBar from '../OddsBar.svelte'
  import { colourOf, iconOf } from '../outcomes'
  import Icon from '../../ui/Icon.svelte'

  /** `roomy` spells out what a narrow cell leaves to the legend and to hovering. */
  let { cell, roomy }: { cell: TargetOdds; roomy: boolean } = $props()
  const affected = $derived(entriesOf(cell.odds).filter(([outcome]) => outcome !== 'unaffected'))
</script>

{#if cell.excluded}
  {const why = $derived(wordReason(cell.excluded))}
  <span class="muted small" title={why}>{roomy ? why : 'left out'}</span>
{:else}
  <OddsBar odds={cell.odds} />
  <div class="small figures">
    {#each affected as [outcome, chance] (outcome)}
      <span style:color={colourOf(outcome)} aria-hidden="true">
        <Icon svg={iconOf(outcome)} size={12} />{percent(chance)}{roomy ? ` ${outcome}` : ''}
      </span>
    {:else}
      <span class="muted" aria-hidden="true">never</span>
    {/each}
    {#if cell.expectedDamage}
      <span class="muted" title="Expected damage">{expected(cell.expectedDamage)} hp</span>
    {:else if cell.expectedHealing}
      <span class="muted" title="Expected healing">+{expected(cell.expectedHealing)} hp</span>
    {/if}
  </div>
{/if}

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
  }

  .figures span {
    display: inline-flex;
    align-items: center;
    gap: 2px;
    white-space: nowrap;
  }
</style>
