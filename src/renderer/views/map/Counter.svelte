<!-- @component A creature's token, for an SVG whose unit is one square. Its parent gives it a name. -->
<script lang="ts">
  import type { Outcome } from '@shared/model/rules'
  import type { Token } from '@shared/roster/tokens'
  import { colourOf, iconOf } from '../outcomes'

  interface Props {
    token: Token
    /** Its place in an attempt's order. */
    order?: number
    /** What an attempt would do to it, in place of what it bears. */
    outcome?: Outcome
  }

  let { token, order, outcome: foreseen }: Props = $props()

  const { at, squares, height } = $derived(token.footprint)
  const outcome = $derived(foreseen ?? (token.out ? null : token.outcome))
  /** It is drawn in hundredths of a square, because browsers set very small type badly. */
  const side = $derived(100 * squares)
  const middle = $derived(side / 2)
  const breadth = $derived(
    [...token.short].reduce((sum, letter) => sum + (/[mw]/i.test(letter) ? 1.4 : 1), 0),
  )
  const type = $derived(Math.min(42, 130 / breadth) * Math.sqrt(squares))
</script>

<g
  class={['counter', { friend: token.inParty, out: token.out, hidden: token.hidden }]}
  transform="translate({at[0]} {at[1]}) scale(0.01)"
  style:--outcome={outcome && outcome !== 'unaffected' ? colourOf(outcome) : undefined}
>
  <circle
    class={token.active ? 'turn' : 'halo'}
    cx={middle}
    cy={middle}
    r={token.active ? middle + 2 : middle}
  />
  <circle class="body" cx={middle} cy={middle} r={middle - 6} />
  <text x={middle} y={middle - 2} font-size={type}>{token.short}</text>
  {#if token.health !== null && !token.out}
    <path class="wounds" d="M{middle - 24} {side - 23}h48" />
    <path
      class={['health', { low: token.health <= 0.5 }]}
      d="M{middle - 24} {side - 23}h{48 * token.health}"
    />
  {/if}
  {#if height}<text class="height" x={middle} y={side + 12}>{height} ft</text>{/if}
  {#if token.conditions && !token.out}
    <path class="condition" d="M{side - 12} {side - 30}l16 16-16 16-16-16z" />
  {/if}
  {#if outcome}
    <g class="badge" transform="translate({side - 8} 8)" style:color={colourOf(outcome)}>
      <circle r="24" />
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- Icons are bundled at build time. -->
      <g transform="translate(-17 -17) scale(1.42)">{@html iconOf(outcome)}</g>
    </g>
  {/if}
  {#if order}
    <g class="order" transform="translate(8 {side - 12})"><circle r="22" /><text>{order}</text></g>
  {/if}
</g>

<style>
  .body {
    fill: var(--page);
    stroke: var(--outcome, var(--ink));
    stroke-width: 6;
  }

  text {
    dominant-baseline: central;
    fill: var(--ink);
    font-weight: 600;
    text-anchor: middle;
    user-select: none;
  }

  .friend .body {
    fill: var(--ink);
  }

  .friend > text:not(.height) {
    fill: var(--page);
  }

  .hidden .body {
    stroke-dasharray: 12 10;
  }

  .out {
    opacity: 0.4;
  }

  .out > text {
    text-decoration: line-through;
  }

  /* It parts a token from a picture of its own shade. */
  .halo {
    fill: var(--page);
  }

  .turn {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 10;
  }

  .wounds,
  .health {
    stroke: var(--edge);
    stroke-width: 7;
  }

  .health {
    stroke: var(--health-bar);
  }

  .health.low {
    stroke: var(--wound-bar);
  }

  .counter {
    /* The same in both themes, because a token may be either dark or light. */
    --health-bar: #4c9a55;
    --wound-bar: #d9584a;
  }

  .height {
    font-size: 34px;
    paint-order: stroke;
    stroke: var(--page);
    stroke-width: 10;
  }

  .condition {
    fill: var(--accent-ink);
    stroke: var(--page);
    stroke-width: 4;
  }

  .badge > circle {
    fill: var(--page);
    stroke: currentColor;
    stroke-width: 3;
  }

  .order circle {
    fill: var(--accent);
  }

  .order text {
    fill: var(--on-accent);
    font-size: 34px;
  }
</style>
