<!-- @component Lines a grid up with the one that is drawn on a picture. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { linedUp, liningOfBox, type Lining, type Pixels } from '@shared/grid/read/picture'
  import { pictureUrl } from '@shared/ipc/wire'
  import type { Segment } from '@shared/model/map'
  import { MAP_LIMITS } from '@shared/model/map-limits'
  import { boxOf } from '@shared/grid/drawing'
  import { Camera } from '../../ui/camera.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { pathOfGrid } from '../../views/map/paths'
  import CommandDialog from '../common/CommandDialog.svelte'

  interface Props {
    file: string
    pixels: Pixels
    guess: Lining
    onlined: (grid: ReturnType<typeof linedUp>) => Promise<boolean>
    onclose: () => void
  }

  let { file, pixels, guess, onlined, onclose }: Props = $props()

  let lining = $state(untrack(() => ({ ...guess })))
  let traced: Segment | null = $state(null)
  const camera = new Camera([0.005, 20], (event) => !event.shiftKey)

  const grid = $derived(linedUp(file, pixels, lining))
  const tooMany = $derived(Math.max(grid.width, grid.height) > MAP_LIMITS.squares)
  const rounded = (value: number): string => String(Number(value.toFixed(2)))

  $effect(() => {
    if (camera.height > 0) untrack(() => camera.show([0, 0, pixels.width, pixels.height]))
  })

  function trace(event: PointerEvent & { currentTarget: Element }): void {
    const point = camera.pointOf(event)
    if (traced) traced = [traced[0], traced[1], ...point]
    else if (event.type === 'pointerdown' && event.shiftKey) {
      event.currentTarget.setPointerCapture(event.pointerId)
      traced = [...point, ...point]
    }
  }

  function endTrace(): void {
    lining = (traced && liningOfBox(boxOf(traced))) ?? lining
    traced = null
  }
</script>

<CommandDialog
  title="Line up the grid"
  verb="Use this grid"
  width="52rem"
  send={async () => !tooMany && onlined(grid)}
  {onclose}
>
  <div class="fields">
    <NumberField
      label="Squares across"
      width="5.5rem"
      fractions
      min={1}
      max={MAP_LIMITS.squares}
      format={rounded}
      value={pixels.width / lining.square}
      oninput={(across) => (lining.square = pixels.width / across)}
    />
    <NumberField
      label="Pixels a square"
      width="5.5rem"
      fractions
      min={1}
      max={MAP_LIMITS.pixels}
      format={rounded}
      bind:value={lining.square}
    />
    <NumberField
      label="Shift right"
      width="5.5rem"
      fractions
      min={-MAP_LIMITS.pixels}
      max={MAP_LIMITS.pixels}
      format={rounded}
      bind:value={lining.left}
    />
    <NumberField
      label="Shift down"
      width="5.5rem"
      fractions
      min={-MAP_LIMITS.pixels}
      max={MAP_LIMITS.pixels}
      format={rounded}
      bind:value={lining.top}
    />
  </div>
  <div
    class="preview"
    role="img"
    aria-label="The picture, under a grid of {grid.width} by {grid.height} squares"
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    {@attach camera.attach}
    onpointerdown={trace}
    onpointermove={trace}
    onpointerup={endTrace}
  >
    <svg style:translate={camera.shift}>
      <g transform="scale({camera.scale})">
        <image href={pictureUrl(file)} width={pixels.width} height={pixels.height} />
        {#if !tooMany}
          <path
            transform="scale({lining.square}) translate({-grid.picture.x} {-grid.picture.y})"
            d={pathOfGrid(grid.width, grid.height)}
          />
        {/if}
        {#if traced}
          {const [left, top, right, bottom] = $derived(boxOf(traced))}
          <rect x={left} y={top} width={right - left} height={bottom - top} />
        {/if}
      </g>
    </svg>
  </div>
  {#if tooMany}
    <p class="error" role="alert">
      That makes {grid.width} × {grid.height} squares, and the limit is {MAP_LIMITS.squares} a side.
    </p>
  {:else}
    <p class="muted small">
      {grid.width} × {grid.height} squares. Type the figures, or hold Shift and drag a box round 3 × 3 of the picture’s
      squares. The wheel zooms.
    </p>
  {/if}
</CommandDialog>

<style>
  .preview {
    height: 50vh;
    flex: none;
    background: var(--panel);
    cursor: grab;
    overflow: clip;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path,
  rect {
    fill: none;
    stroke: var(--accent);
    vector-effect: non-scaling-stroke;
  }

  rect {
    stroke-width: 3px;
  }
</style>
