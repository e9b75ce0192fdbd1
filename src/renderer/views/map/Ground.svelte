<!-- @component A map without its doors and creatures, for an SVG whose unit is one square. -->
<script lang="ts">
  import { pictureUrl } from '@shared/ipc/wire'
  import type { BattleMap } from '@shared/model/map'
  import { pathOfGrid, pathOfRubble, pathOfSegments } from './paths'

  interface Props {
    map: Omit<BattleMap, 'name' | 'doors'>
    /** Told whether the picture could be shown. */
    onpicture?: (shown: boolean) => void
  }

  let { map, onpicture }: Props = $props()

  // Each is its own derived value, so that a change to one part redraws no other.
  const { width, height, picture, walls, difficult } = $derived(map)
  const wallPath = $derived(pathOfSegments(walls))
  let missing: string | undefined = $state()
  const pictured = $derived(picture !== null && picture.file !== missing)

  function report(shown: boolean): void {
    missing = shown ? undefined : picture?.file
    onpicture?.(shown)
  }
</script>

<g class={{ pictured }} aria-hidden="true">
  <rect class="floor" {width} {height} />
  {#if picture && pictured}
    <image
      href={pictureUrl(picture.file)}
      x={picture.x}
      y={picture.y}
      width={picture.width}
      height={picture.height}
      preserveAspectRatio="none"
      onload={() => report(true)}
      onerror={() => report(false)}
    />
  {/if}
  <path class="grid" d={pathOfGrid(width, height)} />
  <path class="rubble" d={pathOfRubble(difficult)} />
  {#if pictured}<path class="casing" d={wallPath} />{/if}
  <path class="walls" d={wallPath} />
</g>

<style>
  .floor {
    fill: var(--raised);
  }

  path {
    fill: none;
    stroke-linecap: square;
  }

  .grid {
    stroke: var(--rule);
    stroke-width: 1px;
    vector-effect: non-scaling-stroke;
  }

  .pictured .grid {
    stroke: rgb(128 128 128 / 35%);
  }

  .rubble {
    stroke: var(--edge);
    stroke-width: 0.05;
  }

  .walls {
    stroke: var(--ink);
    stroke-width: 0.12;
  }

  .casing {
    stroke: var(--page);
    stroke-opacity: 0.6;
    stroke-width: 0.13;
  }

  .pictured .walls {
    stroke-width: 0.05;
  }
</style>
