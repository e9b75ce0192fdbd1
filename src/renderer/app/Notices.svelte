<script lang="ts">
  import { notices } from '../state/notices.svelte'

  // A popover shown anew rises above any open dialog.
  function raise(popover: HTMLElement): () => void {
    void notices.shown
    popover.showPopover()
    return () => popover.isConnected && popover.hidePopover()
  }
</script>

<section popover="manual" aria-label="Notices" aria-live="polite" {@attach raise}>
  {#each notices.shown as notice (notice.id)}
    <p class={{ failure: notice.error }} role={notice.error ? 'alert' : undefined}>{notice.text}</p>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
    padding: 0;
    border: 0;
    overflow: visible;
    background: none;
    inset: auto 0 var(--space-4);
    pointer-events: none;
  }

  p {
    max-width: 36rem;
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--page);
    overflow-wrap: anywhere;
  }

  .failure {
    background: var(--danger);
  }
</style>
