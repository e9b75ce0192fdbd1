<!-- @component Boxes to strike out with a pencil, in fives. They wrap as items of the parent's flex row. -->
<script lang="ts">
  import type { Boxes } from '@shared/sheet/boxes'

  let { count, struck, size }: Boxes & { size: string } = $props()

  const FIVE = 5
</script>

<span class="boxes" style:--size={size} aria-hidden="true">
  {#each { length: Math.ceil(count / FIVE) }, five}
    <span class="five">
      {#each { length: Math.min(FIVE, count - five * FIVE) }, box}
        <i class={{ struck: five * FIVE + box < struck }}></i>
      {/each}
    </span>
  {/each}
</span>

<style>
  .boxes {
    display: contents;
  }

  .five {
    display: flex;
    border-left: 1px solid black;
  }

  i {
    width: var(--size);
    height: 11px;
    border: 1px solid black;
    border-left: 0;
  }

  .struck {
    background: #888;
  }
</style>
