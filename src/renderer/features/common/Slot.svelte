<!-- @component Shows what the features have for one place on a screen, or else its children. -->
<script lang="ts" generics="Name extends SlotName">
  import type { Snippet } from 'svelte'
  import { fillersOf, type SlotName, type SlotProps } from '../../state/slots'

  let { name, props, children }: { name: Name; props: SlotProps[Name]; children?: Snippet } = $props()

  const views = $derived(fillersOf(name, props))

  $effect(() => {
    for (const view of views) if (!view.component) void view.load()
  })
</script>

{#each views as view (view)}
  {#if view.component}<view.component {...props} />{/if}
{:else}
  {@render children?.()}
{/each}
