<!-- @component What is under way and not yet done: a move, a stroke, a measurement, a template. -->
<script lang="ts">
  import { boxOf, sidesOfBox } from '@shared/grid/drawing'
  import { middleOf } from '@shared/grid/footprint'
  import Counter from '../../views/map/Counter.svelte'
  import { pathOfOutline, pathOfSegments, pathOfSquares } from '../../views/map/paths'
  import type { Carrying } from './carrying.svelte'
  import type { Pointing } from './pointing.svelte'
  import type { Scene } from './scene.svelte'
  import { TOOLS } from './tools'

  let { scene, carrying, pointing }: { scene: Scene; carrying: Carrying; pointing: Pointing } = $props()

  const way = $derived.by(() => {
    const start = scene.tokenOf(carrying.ids[0])?.footprint
    if (!start || !carrying.move) return ''
    return [start.at, ...carrying.move.path].map((at) => middleOf({ ...start, at })).join(' ')
  })
  const { stroke, at, tool, area } = $derived(pointing)
</script>

{#if way}<polyline class={['line', { warned: carrying.warning }]} points={way} />{/if}
<g opacity="0.8">
  {#each carrying.ghosts as token (token.id)}<Counter {token} />{/each}
</g>
{#if area.length > 0}
  <path class="area" d={pathOfSquares(area)} />
  <path class="line" d={pathOfOutline(area)} />
{/if}
{#if stroke}
  <path class="line" d={pathOfSegments(TOOLS[tool].shape === 'box' ? sidesOfBox(boxOf(stroke)) : [stroke])} />
{/if}
{#if at && tool !== 'move'}<circle cx={at[0]} cy={at[1]} r="0.16" />{/if}

<style>
  .line {
    fill: none;
    stroke: var(--accent-ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5px;
    vector-effect: non-scaling-stroke;
  }

  .warned {
    stroke: var(--danger);
    stroke-dasharray: 6 5;
  }

  .area {
    fill: var(--accent);
    fill-opacity: 0.3;
  }

  circle {
    fill: var(--accent);
    stroke: var(--ink);
    stroke-width: 0.04;
  }
</style>
