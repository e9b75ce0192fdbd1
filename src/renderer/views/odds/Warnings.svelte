<script lang="ts">
  import shieldAlertIcon from 'lucide-static/icons/shield-alert.svg?raw'
  import zapIcon from 'lucide-static/icons/zap.svg?raw'
  import type { OddsWarning } from '@shared/turning/odds'
  import Icon from '../../ui/Icon.svelte'

  let { warnings }: { warnings: readonly OddsWarning[] } = $props()
</script>

{#if warnings.length}
  <ul class="plain stack tight" aria-label="Warnings">
    {#each warnings as { kind, text } (text)}
      <li><Icon svg={kind === 'weak' ? shieldAlertIcon : zapIcon} size={15} /><span>{text}</span></li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  li :global(.icon) {
    margin-top: 3px;
    color: var(--accent-ink);
  }
</style>
