<!-- @component A screen: its title, its buttons, and a body that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    /** Stand just before and just after the title. */
    before?: Snippet
    beside?: Snippet
    actions?: Snippet
    /** The body fills the screen with no padding, and scrolls its own panes. */
    flush?: boolean
    children: Snippet
  }

  let { title, before, beside, actions, flush = false, children }: Props = $props()
</script>

<div class="page">
  <header class="row">
    {#if before}<span class="before">{@render before()}</span>{/if}
    <h1 class="truncate" {title}>{title}</h1>
    {@render beside?.()}
    <span class="grow"></span>
    {@render actions?.()}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class={['body', { flush }]} tabindex={flush ? undefined : 0}>{@render children()}</div>
</div>

<style>
  .page {
    display: grid;
    height: 100%;
    grid-template: 52px minmax(0, 1fr) / minmax(0, 1fr);
  }

  header {
    padding: 0 var(--space-4) 0 var(--space-5);
    border-bottom: 1px solid var(--rule);
  }

  .before {
    display: flex;
    margin: 0 calc(-1 * var(--space-1)) 0 calc(-1 * var(--space-4));
  }

  h1 {
    padding-right: var(--space-1);
    line-height: 1.5;
  }

  .body {
    position: relative;
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
    outline-offset: -2px;
  }

  .flush {
    padding: 0;
    overflow: hidden;
  }
</style>
