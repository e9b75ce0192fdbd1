<!-- @component Uses left, as a row of pips and in words. -->
<script lang="ts">
  interface Props {
    left: number
    most: number
    /** Leaves the words to screen readers and the tooltip, where the pips can be counted at a glance. */
    compact?: boolean
    /** Figures in place of the pips, where something else needs the room. */
    tight?: boolean
  }

  let { left, most, compact = false, tight = false }: Props = $props()

  const MOST_PIPS = 12
  const words = $derived(`${left} of ${most} uses left`)
  const pips = $derived(most <= MOST_PIPS && !tight ? most : 0)
</script>

<span class="uses" title={words}>
  {#if pips > 0}
    <span class="pips" aria-hidden="true">
      {#each { length: pips }, index (index)}<i class={{ left: index < left }}></i>{/each}
    </span>
  {:else if compact}
    <span class="count small" aria-hidden="true">{left}/{most}</span>
  {/if}
  <span class={{ 'visually-hidden': compact }}>{words}</span>
</span>

<style>
  .uses,
  .pips {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.5em;
    white-space: nowrap;
  }

  .count {
    color: var(--accent-ink);
  }

  .pips {
    gap: 0.2em;
  }

  i {
    width: 0.6em;
    height: 0.6em;
    border: 1px solid var(--accent-ink);
    border-radius: 50%;
  }

  .left {
    background: var(--accent);
  }
</style>
