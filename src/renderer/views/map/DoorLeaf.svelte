<!-- @component A door: a solid bar while it is closed, and a dotted line while it is open. -->
<script lang="ts">
  import type { Segment } from '@shared/model/map'
  import { pathOfSegments } from './paths'

  let { at, open }: { at: Segment; open: boolean } = $props()

  const d = $derived(pathOfSegments([at]))
</script>

{#if open}
  <path class="open" {d} />
{:else}
  <path class="frame" {d} />
  <path class="leaf" {d} />
{/if}

<style>
  .open {
    stroke: var(--accent-ink);
    stroke-dasharray: 0.12 0.1;
    stroke-width: 0.09;
  }

  .frame {
    stroke: var(--ink);
    stroke-width: 0.28;
  }

  .leaf {
    stroke: var(--accent);
    stroke-width: 0.18;
  }
</style>
