<!-- @component One line of a result: its dice, what they were for, how it came out, and under that the working. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    dice?: Snippet
    children: Snippet
    outcome?: Snippet
    working?: string
  }

  let { dice, children, outcome, working }: Props = $props()
</script>

<div class="line">
  <div class="dice">{@render dice?.()}</div>
  <div class="words">
    <div class="what">
      <span class="grow">{@render children()}</span>
      {@render outcome?.()}
    </div>
    {#if working}<p class="muted small">{working}</p>{/if}
  </div>
</div>

<style>
  .line {
    display: grid;
    align-items: start;
    padding: 1px 0;
    column-gap: var(--space-2);
    grid-template-columns: minmax(4.4rem, auto) minmax(0, 1fr);
  }

  .dice {
    display: flex;
    flex-direction: column;
    gap: 2px;
  }

  .what {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    line-height: 24px;
    overflow-wrap: anywhere;
  }

  p {
    margin-top: -2px;
    line-height: 1.25;
  }
</style>
