<script lang="ts">
  import type { UseBoxes } from '@shared/sheet/boxes'
  import Boxes from './Boxes.svelte'

  let { uses }: { uses: UseBoxes[] } = $props()
</script>

<div>
  {#each uses as { label, count, struck, text } (label)}
    <p><b>{label}</b> <Boxes {count} {struck} size="11px" /> <span>{text}</span></p>
  {/each}
</div>

<style>
  div,
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 3pt;
  }

  div {
    column-gap: 8pt;
  }

  span {
    font-size: 8pt;
  }
</style>
