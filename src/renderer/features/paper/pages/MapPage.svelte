<!-- @component The map with the starting places, lettered and numbered along its edges. -->
<script lang="ts">
  import { columnName } from '@shared/grid/footprint'
  import type { MapPage } from '@shared/sheet/map-page'
  import { pathOfBoxes } from '../../../views/map/paths'
  import StillMap from '../../../views/map/StillMap.svelte'
  import Heading from './Heading.svelte'

  let { page }: { page: MapPage } = $props()

  /** More names than this along an edge would be too small to read. */
  const MOST_NAMED = 40
  /** In squares: a wall along the edge prints whole. */
  const FRINGE = 0.15

  const { map, box, tokens, key } = $derived(page)
  const [left, top, right, bottom] = $derived(box)
  const every = $derived(Math.ceil(Math.max(right - left, bottom - top) / MOST_NAMED))
  const named = (from: number, to: number): number[] =>
    Array.from({ length: Math.ceil((to - from) / every) }, (_, index) => from + index * every)
  const isWhole = $derived(right - left === map.width && bottom - top === map.height)
</script>

<section>
  <Heading
    title={map.name}
    summary={[isWhole ? 'Starting places' : 'Starting places, on part of the map', 'A square is 5 ft']}
  />
  <div class="map" style:aspect-ratio="{right - left + every + FRINGE} / {bottom - top + every + FRINGE}">
    <StillMap
      label={map.name}
      {map}
      {tokens}
      box={[left - every, top - every, right + FRINGE, bottom + FRINGE]}
      only={pathOfBoxes([box], FRINGE)}
    >
      <g transform="scale(0.01)" font-size={45 * every} aria-hidden="true">
        {#each named(left, right) as x (x)}<text x={100 * x + 50} y={100 * top - 50 * every}>
            {columnName(x)}
          </text>{/each}
        {#each named(top, bottom) as y (y)}<text x={100 * left - 50 * every} y={100 * y + 50}>
            {y + 1}
          </text>{/each}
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

  /* Pale, to spare ink and to take a pencil. */
  .map :global(image) {
    opacity: 0.5;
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
