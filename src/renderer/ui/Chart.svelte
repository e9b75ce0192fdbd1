<!-- @component An Observable Plot chart that fills its width. Import it only from a lazily loaded screen. -->
<script lang="ts">
  import { plot, type PlotOptions } from '@observablehq/plot'

  interface Props {
    /** What the chart shows, for screen readers. */
    label: string
    options: PlotOptions
    /** Colours are CSS, such as "var(--turned)". */
    legend?: readonly { label: string; colour: string }[]
    /** Fixes the width in pixels, for paper. */
    width?: number
  }

  let { label, options, legend = [], width }: Props = $props()
  let room = $state(0)

  function draw(place: HTMLElement): void {
    if (!(width ?? room)) return
    const chart = plot({ height: 220, ...options, width: width ?? room })
    // To a screen reader the chart is one image; its figures stand in a table.
    chart.ariaHidden = 'true'
    place.replaceChildren(chart)
  }
</script>

<div class="chart" bind:clientWidth={room}>
  {#if legend.length}
    <ul class="plain row wrap small" aria-label="Legend">
      {#each legend as entry (entry.label)}
        <li class="row"><span class="swatch" style:background={entry.colour}></span>{entry.label}</li>
      {/each}
    </ul>
  {/if}
  <div role="img" aria-label={label} style:min-height="{options.height ?? 220}px" {@attach draw}></div>
</div>

<style>
  .chart {
    min-width: 0;
  }

  .chart :global(svg) {
    --plot-background: var(--raised);
    overflow: visible;
    font: var(--text-xs) var(--sans);
  }

  ul {
    gap: 0 var(--space-3);
    margin-bottom: var(--space-1);
  }

  li {
    gap: var(--space-1);
  }

  .swatch {
    width: 10px;
    height: 10px;
    border-radius: 2px;
  }
</style>
