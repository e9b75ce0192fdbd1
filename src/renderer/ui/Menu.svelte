<script lang="ts" module>
  export interface MenuItem {
    label: string
    run: () => unknown
    hint?: string
    disabled?: boolean
    /** Draws a rule above it. */
    apart?: boolean
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'

  interface Props {
    /** The button's name. Without children the button is an ellipsis. */
    label: string
    items: MenuItem[]
    class?: string
    children?: Snippet
  }

  let { label, items, children, class: look = children ? 'button' : 'button quiet square' }: Props = $props()
  let trigger: HTMLElement | null = $state(null)
  let chosen: MenuItem | undefined

  // Run once the menu has given the focus back, so that an item can move it.
  function runChosen(event: Event): void {
    if (!chosen) return
    event.preventDefault()
    trigger?.focus()
    const item = chosen
    chosen = undefined
    item.run()
  }
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger bind:ref={trigger} class={look} aria-label={label} title={label}>
    {#if children}{@render children()}{:else}<Ellipsis size={16} />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Content
    class="menu"
    align="start"
    strategy="fixed"
    sideOffset={4}
    collisionPadding={8}
    preventScroll={false}
    aria-label={label}
    onCloseAutoFocus={runChosen}
  >
    {#each items as item, index (index)}
      {#if item.apart && index > 0}<DropdownMenu.Separator class="menu-rule" />{/if}
      <DropdownMenu.Item class="menu-item" disabled={item.disabled} onSelect={() => (chosen = item)}>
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
