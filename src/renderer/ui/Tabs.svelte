<script lang="ts" generics="Value extends string">
  import { Tabs } from 'bits-ui'
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    value: Value
    tabs: readonly { value: Value; label: string }[]
    /** The panel of the chosen tab; the others are not mounted. */
    children: Snippet<[Value]>
  }

  let { label, value = $bindable(), tabs, children }: Props = $props()
</script>

<Tabs.Root bind:value={() => value, (next) => (value = next as Value)}>
  <Tabs.List class="tabs" aria-label={label}>
    {#each tabs as tab (tab.value)}
      <Tabs.Trigger class="bare tab" value={tab.value}>{tab.label}</Tabs.Trigger>
    {/each}
  </Tabs.List>
  {#each tabs as tab (tab.value)}
    <Tabs.Content value={tab.value}>
      {#if tab.value === value}{@render children(value)}{/if}
    </Tabs.Content>
  {/each}
</Tabs.Root>

<style>
  :global(.tabs) {
    display: flex;
    gap: var(--space-4);
    margin-bottom: var(--space-3);
    border-bottom: 1px solid var(--rule);
  }

  :global(.tabs .tab) {
    margin-bottom: -1px;
    padding: var(--space-1) 0;
    border-bottom: 2px solid transparent;
    color: var(--muted);
  }

  :global(.tabs .tab[data-state='active']) {
    border-color: var(--accent);
    color: var(--ink);
  }
</style>
