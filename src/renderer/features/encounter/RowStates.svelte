<!-- @component All that is unusual about a combatant, in one line that truncates. -->
<script lang="ts">
  import { isGrave } from '@shared/combat/health'
  import type { ConditionView, Row } from '@shared/roster/rows'
  import { capitalised } from '@shared/text/format'
  import { fight } from '../../state/fight.svelte'
  import OutcomeBadge from '../../views/OutcomeBadge.svelte'

  let { row }: { row: Row } = $props()

  const conditions = $derived(row.out ? [] : row.conditions)
  const asides = $derived.by(() => {
    const { waiting, hidden, totalCover, totalConcealment, surprised, alias } = row.combatant
    return [
      waiting === 'delay' && 'delaying',
      waiting === 'ready' && 'readied',
      hidden && 'hidden',
      alias && `“${alias}”`,
      totalCover && 'total cover',
      totalConcealment && 'concealed',
      row.vitals.nonlethal > 0 && `${row.vitals.nonlethal} nonlethal`,
      surprised && (!fight.running || row.flatFooted) && 'surprised',
      row.flatFooted && 'flat-footed',
    ].filter((aside) => aside && !row.out)
  })

  const rounds = ({ roundsLeft }: ConditionView): string =>
    roundsLeft === null ? '' : `, ${roundsLeft} ${roundsLeft === 1 ? 'rd' : 'rds'}`
</script>

<span class="states small truncate" title={[...conditions.map(({ text }) => text), ...asides].join('\n')}>
  {#if row.health === 'destroyed'}
    <OutcomeBadge outcome="destroyed" />
  {:else if isGrave(row.health)}
    <b class="error">{capitalised(row.health)}</b>
  {/if}
  {#each conditions as condition (condition.id)}
    {#if condition.outcome}
      <OutcomeBadge outcome={condition.outcome} after={rounds(condition)} />
    {:else}
      <b>{condition.label}{rounds(condition)}</b>
    {/if}
  {/each}
  {#if asides.length}<span class="muted">{asides.join(', ')}</span>{/if}
</span>

<style>
  .states > :global(*) {
    margin-right: 6px;
  }
</style>
