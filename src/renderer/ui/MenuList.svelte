<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import type { MenuItem } from './Menu.svelte'

  interface Props {
    label: string
    items: MenuItem[]
    anchor: HTMLElement
    onclose: (chosen?: MenuItem) => void
  }

  let { label, items, anchor, onclose }: Props = $props()

  function leaveOnTab(event: KeyboardEvent): void {
    if (event.key !== 'Tab') return
    event.preventDefault()
    onclose()
  }
</script>

<DropdownMenu.Root open onOpenChange={() => onclose()}>
  <DropdownMenu.Content
    class="menu"
    align="start"
    strategy="fixed"
    customAnchor={anchor}
    sideOffset={4}
    collisionPadding={8}
    preventScroll={false}
    trapFocus={false}
    aria-label={label}
    onkeydown={leaveOnTab}
    onInteractOutside={(event) => anchor.contains(event.target as Node) && event.preventDefault()}
    onCloseAutoFocus={(event) => event.preventDefault()}
  >
    {#each items as item, index (index)}
      {#if item.apart && index > 0}<DropdownMenu.Separator class="menu-rule" />{/if}
      <DropdownMenu.Item
        class="menu-item"
        disabled={item.disabled}
        closeOnSelect={false}
        onSelect={() => onclose(item)}
      >
        <span class="truncate">{item.label}</span>
        {#if item.hint}<kbd aria-hidden="true">{item.hint}</kbd>{/if}
      </DropdownMenu.Item>
    {/each}
  </DropdownMenu.Content>
</DropdownMenu.Root>

<style>
  :global(.menu) {
    z-index: 10;
    min-width: 12rem;
    max-width: 22rem;
    max-height: var(--bits-dropdown-menu-content-available-height);
    padding: var(--space-1);
    border: 1px solid var(--rule);
    border-radius: 6px;
    overflow: auto;
    background: var(--raised);
    box-shadow: var(--shadow);
    font: var(--text-md) / 1.35 var(--sans);
    outline: none;
  }

  :global(.menu-item) {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
    outline: none;
  }

  :global(.menu-item[data-highlighted]) {
    background: var(--selected);
  }

  :global(.menu-item[data-disabled]) {
    cursor: default;
    opacity: 0.45;
  }

  :global(.menu-rule) {
    margin: var(--space-1) 0;
    border-top: 1px solid var(--rule);
  }
</style>
