<script lang="ts">
  let { damage }: { damage: string[] } = $props()
  const MOST_NAMED = 5
</script>

{#if damage.length > 0}
  <div class="damage stack tight" role="alert">
    <b>Part of the history cannot be read.</b>
    {#each damage.slice(0, MOST_NAMED) as cause (cause)}<p>{cause}</p>{/each}
    {#if damage.length > MOST_NAMED}<p>There are {damage.length - MOST_NAMED} more.</p>{/if}
    <p class="muted small">
      A damaged file is kept as it is, in the campaign’s archive folder. The rest of the history is below, and
      play goes on. Settings lists the backups.
    </p>
  </div>
{/if}

<style>
  .damage {
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--danger);
    background: var(--panel);
  }
</style>
