<!-- @component One creature's chances, as a small stacked bar. What is left empty is the chance of nothing. -->
<script lang="ts">
  import { entriesOf, wordChances, type Chances } from '@shared/turning/odds'
  import { colourOf } from './outcomes'

  let { odds }: { odds: Chances } = $props()
  const words = $derived(wordChances(odds))
</script>

<div role="img" aria-label={words} title={words}>
  {#each entriesOf(odds) as [outcome, chance] (outcome)}
    <span
      style:flex-grow={chance * 100}
      style:background={outcome === 'unaffected' ? 'var(--rule)' : colourOf(outcome)}
    ></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    height: 7px;
    gap: 1px;
    overflow: hidden;
    border-radius: 2px;
  }

  /* However slim, a chance stays visible. */
  span {
    min-width: 2px;
    flex-basis: 0;
  }
</style>
