<!-- @component The creatures, each a button. -->
<script lang="ts">
  import { setUp } from '@shared/turning/setup'
  import { fight } from '../../state/fight.svelte'
  import { mapTable } from '../../state/map-table.svelte'
  import Counter from '../../views/map/Counter.svelte'
  import type { Scene } from './scene.svelte'

  let { scene }: { scene: Scene } = $props()

  const attempt = $derived(mapTable.attempt?.attempt)
  const order = $derived(
    new Map(attempt && setUp(attempt).candidates.map(({ id }, index) => [id, index + 1])),
  )
  const outcomes = $derived.by(() => {
    const touched = mapTable.attempt?.result?.creatures.filter(({ candidate, byRule }) => candidate || byRule)
    return new Map(touched?.map(({ id, outcome }) => [id, outcome]))
  })
  /** The fallen lie under the living. */
  const tokens = $derived([
    ...scene.tokens.filter(({ out }) => out),
    ...scene.tokens.filter(({ out }) => !out),
  ])
</script>

{#each tokens as token (token.id)}
  {const { at, squares } = $derived(token.footprint)}
  {const place = $derived(order.get(token.id))}
  {const outcome = $derived(outcomes.get(token.id))}
  {const name = $derived(
    [token.name, place && `number ${place} in the attempt`, outcome].filter(Boolean).join(', '),
  )}
  <g
    role="button"
    tabindex="0"
    data-token={token.id}
    aria-label={name}
    aria-pressed={fight.marked.has(token.id)}
    class={{ selected: token.id === fight.cursor?.id }}
  >
    <title>{name}</title>
    <rect x={at[0]} y={at[1]} width={squares} height={squares} rx="0.08" />
    <Counter {token} order={place} {outcome} />
  </g>
{/each}

<style>
  g {
    cursor: grab;
    outline: none;
  }

  rect {
    fill: transparent;
    vector-effect: non-scaling-stroke;
  }

  .selected rect {
    stroke: var(--accent-ink);
    stroke-width: 1.5px;
  }

  [aria-pressed='true'] rect {
    fill: var(--accent);
    fill-opacity: 0.65;
  }

  g:focus-visible rect {
    stroke: var(--accent-ink);
    stroke-width: 3px;
  }
</style>
