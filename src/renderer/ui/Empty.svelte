<!-- @component Says what belongs in an empty place. The children are the buttons that fill it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  let { title, text, children }: { title: string; text: string; children?: Snippet } = $props()
</script>

<div class="empty stack">
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    max-width: 30rem;
    align-items: center;
    margin: 0 auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }

  .row {
    justify-content: center;
  }
</style>
