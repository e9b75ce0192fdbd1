<!-- @component One turner's three charts, from props alone, for the screen and for paper. -->
<script lang="ts">
  import type { TurnerRecord } from '@shared/history/figures'
  import Chart from '../../ui/Chart.svelte'
  import { chartsOf } from './charts'

  interface Props {
    figures: TurnerRecord
    /** Fixes each chart's width in pixels, for paper. */
    width?: number
  }

  let { figures, width }: Props = $props()
</script>

<div class="charts" style:--least={width ? `${width}px` : figures.periods.length > 30 ? '100%' : '14.5rem'}>
  {#each chartsOf(figures) as { title, summary, legend, options } (title)}
    <figure class="stack tight">
      <figcaption>
        <h3>{title}</h3>
        <p class="muted small">{summary}</p>
      </figcaption>
      <Chart label="{figures.turner.name}. {title}: {summary}" {options} {legend} {width} />
    </figure>
  {/each}
</div>

<style>
  .charts {
    display: grid;
    gap: var(--space-4);
    grid-template-columns: repeat(auto-fit, minmax(var(--least), 1fr));
  }

  figure {
    min-width: 0;
    justify-content: space-between;
    break-inside: avoid;
  }
</style>
