<!-- @component A source with the words of each figure marked. The marks lie under a text area, which is selected and read as any other. -->
<script lang="ts">
  import type { Origin, Reviewed } from '@shared/bestiary/read/origins'

  let { text, origins, current }: { text: string; origins: Origin[]; current: Reviewed | null } = $props()

  /** Pixels kept in sight around a mark. */
  const HEADROOM = 72

  let pane: HTMLElement | undefined = $state()

  const pieces = $derived.by(() => {
    const edges = origins.flatMap(({ span }) => (span ? [span.start, span.end] : []))
    const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b)
    return cuts.slice(1).map((end, at) => ({
      words: text.slice(cuts[at], end),
      of: origins.filter(({ span }) => span && span.start < end && end <= span.end).map(({ of }) => of),
    }))
  })

  function bringIntoView(figure: Reviewed): void {
    const mark = pane?.querySelector<HTMLElement>(`[data-of~="${figure}"]`)
    if (!pane || !mark) return
    const below = mark.offsetTop - pane.scrollTop
    if (below < 0 || below > pane.clientHeight - HEADROOM) pane.scrollTop = mark.offsetTop - HEADROOM * 2
  }

  // The dialog has no layout until the frame after it opens.
  $effect(() => {
    const figure = current ?? 'hitDice'
    const frame = requestAnimationFrame(() => bringIntoView(figure))
    return () => cancelAnimationFrame(frame)
  })
</script>

<div class="pane" bind:this={pane}>
  <!-- prettier-ignore -->
  <div aria-hidden="true">{#each pieces as { words, of }, at (at)}{#if of.length > 0}<mark data-of={of.join(' ')} class={{ current: current && of.includes(current) }}>{words}</mark>{:else}{words}{/if}{/each}&#8203;</div>
  <textarea readonly aria-label="Source" value={text}></textarea>
</div>

<style>
  .pane {
    position: relative;
    display: grid;
    min-height: 0;
    flex: 1;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--panel);
    grid-template: minmax(max-content, 1fr) / minmax(0, 1fr);
    overflow: auto;
  }

  .pane > * {
    width: auto;
    height: auto;
    padding: var(--space-2) var(--space-3);
    border: 0;
    background: none;
    font: var(--text-sm) / 1.5 var(--sans);
    grid-area: 1 / 1;
    outline-offset: -2px;
    overflow: hidden;
    overflow-wrap: anywhere;
    resize: none;
    white-space: pre-wrap;
  }

  .pane > div {
    visibility: hidden;
  }

  mark {
    border-radius: 2px;
    background: var(--selected);
    box-shadow: 0 1px 0 var(--accent);
    color: transparent;
    visibility: visible;
  }

  .current {
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
