<!-- @component A button that opens a menu. A screen has many and opens few, so the menu is made only then. -->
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
  import ellipsisIcon from 'lucide-static/icons/ellipsis.svg?raw'
  import { tick, type Snippet } from 'svelte'
  import Icon from './Icon.svelte'

  interface Props {
    /** The button's name. Without children the button is an ellipsis. */
    label: string
    items: MenuItem[]
    class?: string
    children?: Snippet
  }

  let { label, items, children, class: look = children ? 'button' : 'button quiet square' }: Props = $props()
  let button: HTMLElement | undefined = $state()
  let open = $state(false)

  // The focus goes back, unless a click took it elsewhere. It goes first, so that an item can move it.
  async function close(chosen?: MenuItem): Promise<void> {
    open = false
    await tick()
    if (document.activeElement === document.body) button?.focus()
    chosen?.run()
  }
</script>

<button
  type="button"
  class={look}
  title={label}
  aria-label={label}
  aria-haspopup="menu"
  aria-expanded={open}
  bind:this={button}
  onclick={() => (open = !open)}
>
  {#if children}{@render children()}{:else}<Icon svg={ellipsisIcon} size={16} />{/if}
</button>
{#if open && button}
  {#await import('./MenuList.svelte') then { default: MenuList }}
    <MenuList {label} {items} anchor={button} onclose={close} />
  {/await}
{/if}
