<!-- @component The map with the starting places, lettered and numbered along its edges. -->
<script lang="ts">
  import { columnName } from '@shared/grid/footprint'
  import type { MapPage } from '@shared/sheet/map-page'
  import StillMap from '../../../views/map/StillMap.svelte'
  import Heading from './Heading.svelte'

  let { page }: { page: MapPage } = $props()

  /** More names than this along an edge would be too small to read. */
  const MOST_NAMED = 40

  const { map, tokens, key } = $derived(page)
  const { width, height } = $derived(map)
  const every = $derived(Math.ceil(Math.max(width, height) / MOST_NAMED))
  const named = (squares: number): number[] =>
    Array.from({ length: Math.ceil(squares / every) }, (_, index) => index * every)
</script>

<section>
  <Heading title={map.name} summary={['Starting places', 'A square is 5 ft']} />
  <div class="map" style:aspect-ratio="{width + every + 0.25} / {height + every + 0.25}">
    <StillMap label={map.name} {map} {tokens} box={[-every, -every, width + 0.25, height + 0.25]}>
      <g transform="scale(0.01)" font-size={45 * every} aria-hidden="true">
        {#each named(width) as x (x)}<text x={100 * x + 50} y={-50 * every}>{columnName(x)}</text>{/each}
        {#each named(height) as y (y)}<text x={-50 * every} y={100 * y + 50}>{y + 1}</text>{/each}
      </g>
    </StillMap>
  </div>
  <ul class="plain">
    {#each key as { short, text }, index (index)}<li><b>{short}</b> {text}</li>{/each}
  </ul>
</section>

<style>
  section {
    padding-top: 6pt;
    break-inside: avoid;
  }

  .map {
    --page: white;
    --accent: white;
    --accent-ink: black;
    --edge: #555;
    width: 100%;
    max-height: 8in;
    margin: 4pt 0;
    break-inside: avoid;
  }

  text {
    dominant-baseline: central;
    text-anchor: middle;
  }

  ul {
    column-count: 3;
    column-gap: var(--gutter);
  }

  li {
    break-inside: avoid;
  }

  b {
    display: inline-block;
    min-width: 20pt;
  }
</style>
