<script lang="ts">
  import type { BadRow } from '@shared/bestiary/read/reading'
  import { counted } from '@shared/text/format'

  let { rows }: { rows: readonly BadRow[] } = $props()

  const MOST_SHOWN = 200
</script>

{#if rows.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section aria-label="Bad rows" tabindex="0">
    <h3>{counted(rows.length, 'row')} could not be read</h3>
    <ul class="plain small">
      {#each rows.slice(0, MOST_SHOWN) as { place, cause } (place)}
        <li><b>{place}:</b> {cause}</li>
      {/each}
      {#if rows.length > MOST_SHOWN}<li>And {rows.length - MOST_SHOWN} more.</li>{/if}
    </ul>
  </section>
{/if}

<style>
  section {
    max-height: 9rem;
    flex: none;
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--danger);
    background: var(--panel);
    overflow: auto;
  }

  li {
    margin-top: var(--space-1);
  }
</style>
