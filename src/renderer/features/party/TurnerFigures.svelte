<!-- @component A turner's level, check, damage and uses, each with its working. -->
<script lang="ts">
  import { figureLines } from '@shared/roster/figure-lines'
  import type { TurnerSource } from '@shared/turning'

  let { source }: { source: TurnerSource } = $props()
  const { obstacle, lines } = $derived(figureLines(source))
</script>

{#if obstacle}<p class="muted">{obstacle}</p>{/if}
{#if lines.length > 0}
  <dl>
    {#each lines as { label, value, working } (label)}
      <dt class="muted">{label}</dt>
      <dd><strong>{value}</strong> <span class="muted small">{working}</span></dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    align-items: baseline;
    gap: 2px var(--space-3);
    grid-template-columns: max-content minmax(0, 1fr);
  }

  dd {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  strong {
    min-width: 5.5rem;
    max-width: 100%;
    flex: none;
  }
</style>
