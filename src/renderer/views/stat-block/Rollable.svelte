<!-- @component A figure, which is a button where it can be rolled. -->
<script lang="ts">
  import type { RollRequest } from '@shared/combat/rolls'

  let {
    text,
    roll,
    onroll,
  }: { text: string; roll: RollRequest | null; onroll?: (roll: RollRequest) => void } = $props()
</script>

{#if onroll && roll}
  {const label = $derived(`Roll ${roll.name} ${roll.kind} ${text}`)}
  <button type="button" class="bare" aria-label={label} title={label} onclick={() => onroll(roll)}>
    {text}
  </button>
{:else}
  {text}
{/if}

<style>
  button {
    min-width: 24px;
    min-height: 24px;
    border-radius: 3px;
    color: var(--accent-ink);
    font-weight: 600;
    text-align: center;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }

  button:hover {
    background: var(--selected);
  }
</style>
