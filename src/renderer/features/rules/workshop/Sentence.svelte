<!-- @component Words with fields among them. What is wrong with a field is said under the whole sentence. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  let { problem, children }: { problem?: string; children: Snippet } = $props()
</script>

<div class="sentence">
  {@render children()}
  {#if problem}<p class="error" role="alert">{problem}</p>{/if}
</div>

<style>
  .sentence {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) 6px;
  }

  div.sentence > :global(.field) {
    display: contents;
  }

  .sentence > :global(.kinds) {
    flex: 1 1 12rem;
  }

  .sentence :global(:is(input, select)) {
    max-width: 100%;
  }

  p,
  div.sentence > :global(div.field > p.error) {
    max-width: none;
    flex-basis: 100%;
    order: 1;
    overflow-wrap: anywhere;
  }
</style>
