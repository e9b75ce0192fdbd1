<!-- @component A word in a sentence that opens a list of others to put in its place. -->
<script lang="ts">
  import chevronDownIcon from 'lucide-static/icons/chevron-down.svg?raw'
  import type { Snippet } from 'svelte'
  import Icon from '../../ui/Icon.svelte'

  interface Props {
    label: string
    value: string
    options: readonly { value: string; label: string }[]
    /** Without it, it is only the word. */
    onchange?: (value: string) => void
    children: Snippet
  }

  let { label, value, options, onchange, children }: Props = $props()
</script>

<span class={['choice', { open: onchange }]}>
  {@render children()}
  {#if onchange}
    <Icon svg={chevronDownIcon} size={12} />
    <select aria-label={label} title={label} bind:value={() => value, onchange}>
      {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
    </select>
  {/if}
</span>

<style>
  .choice {
    position: relative;
    display: inline-flex;
    max-width: 100%;
    min-height: 24px;
    align-items: center;
    gap: 2px;
    border-radius: var(--radius);
  }

  .choice > :global(.icon) {
    color: var(--muted);
  }

  .open:hover {
    background: var(--hover);
  }

  .choice:has(:focus-visible) {
    outline: 2px solid var(--accent-ink);
  }

  select {
    position: absolute;
    width: 100%;
    min-height: 0;
    color: var(--ink);
    cursor: pointer;
    font-weight: 400;
    inset: 0;
    opacity: 0;
  }
</style>
