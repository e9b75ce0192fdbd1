<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert'
  import Zap from '@lucide/svelte/icons/zap'
  import type { Warning } from '@shared/turning/odds'

  let { warnings }: { warnings: readonly Warning[] } = $props()
</script>

{#if warnings.length}
  <ul class="plain stack tight" aria-label="Warnings">
    {#each warnings as { kind, text } (text)}
      {const Icon = $derived(kind === 'weak' ? ShieldAlert : Zap)}
      <li><Icon size={15} /><span>{text}</span></li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  li :global(svg) {
    margin-top: 3px;
    color: var(--accent-ink);
  }
</style>
