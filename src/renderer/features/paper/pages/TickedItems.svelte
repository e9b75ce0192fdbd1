<!-- @component Words that run on, each with its boxes to strike out. -->
<script lang="ts">
  import type { Ticked } from '@shared/sheet/magic-lines'
  import Boxes from './Boxes.svelte'

  let { items }: { items: Ticked[] } = $props()
</script>

{#each items as { text, boxes }, at (at)}
  {#if boxes}
    {text}&nbsp;<span class="run"><Boxes count={boxes.count} struck={boxes.struck} size="8px" /></span><wbr />
  {:else}
    {at < items.length - 1 ? `${text}, ` : text}
  {/if}
{/each}

<style>
  .run {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 1px 2px;
    margin-right: 4pt;
    vertical-align: -1px;
  }

  .run :global(i) {
    height: 9px;
  }
</style>
