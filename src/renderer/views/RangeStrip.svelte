<!-- @component Creatures placed by their distance from a turner. Each can be dragged, or moved with the arrows. -->
<script lang="ts" module>
  export interface Pin {
    id: string
    label: string
    /** A letter or two, which is all that fits. */
    short: string
    feet: number
    colour: string
  }
</script>

<script lang="ts">
  interface Props {
    turner: string
    marks: Pin[]
    selectedId: string | undefined
    /** Distances at which a line is drawn. */
    lines: number[]
    onmove: (id: string, feet: number) => Promise<unknown>
    onselect: (id: string) => void
  }

  let { turner, marks, selectedId, lines, onmove, onselect }: Props = $props()

  const SQUARE = 5
  const FURTHEST = 80
  const MOST_STACKED = 3

  let track: HTMLElement
  let dragged: { id: string; feet: number } | null = $state.raw(null)

  const placeOf = (feet: number): string => `${(Math.min(feet, FURTHEST) / FURTHEST) * 100}%`
  const squareOf = (feet: number): number => Math.round(Math.min(feet, FURTHEST) / SQUARE)

  // A square shows three creatures at most, the selected first, and counts the rest.
  const piles = $derived.by(() => {
    const chosen = selectedId
    const squares: Pin[][] = Array.from({ length: squareOf(FURTHEST) + 1 }, () => [])
    for (const mark of marks) squares[squareOf(mark.feet)]!.push(mark)
    return squares.map((pile) => {
      if (pile.length <= MOST_STACKED) return { shown: pile, more: 0 }
      const selected = pile.filter(({ id }) => id === chosen)
      const shown = [...new Set([...selected, ...pile.slice(0, MOST_STACKED)])].slice(0, MOST_STACKED - 1)
      return { shown, more: pile.length - shown.length }
    })
  })
  const levels = $derived(
    new Map(piles.flatMap(({ shown }) => shown.map(({ id }, level) => [id, level] as const))),
  )

  const drawn = $derived.by(() => {
    const shown = levels
    return marks.filter(({ id }) => shown.has(id))
  })

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, { id, feet }: Pin): void {
    event.currentTarget.setPointerCapture(event.pointerId)
    dragged = { id, feet }
  }

  function drag(event: PointerEvent): void {
    if (!dragged) return
    const { left, width } = track.getBoundingClientRect()
    dragged = {
      id: dragged.id,
      feet: squareOf(Math.max(0, ((event.clientX - left) / width) * FURTHEST)) * SQUARE,
    }
  }

  async function drop(mark: Pin): Promise<void> {
    if (dragged && squareOf(dragged.feet) !== squareOf(mark.feet)) await onmove(mark.id, dragged.feet)
    else onselect(mark.id)
    dragged = null
  }

  function step(event: KeyboardEvent, { id, feet }: Pin): void {
    const change = { ArrowRight: SQUARE, ArrowUp: SQUARE, ArrowLeft: -SQUARE, ArrowDown: -SQUARE }[event.key]
    if (!change) return
    event.preventDefault()
    void onmove(id, Math.max(0, feet + change))
  }
</script>

<div class="track" role="group" aria-label="Distances from {turner}" bind:this={track}>
  {#each [0, ...lines, FURTHEST] as feet (feet)}
    <span class={['tick', { line: lines.includes(feet) }]} style:left={placeOf(feet)}>
      {feet === FURTHEST ? `${feet}+` : feet === 0 ? '0' : `${feet} ft`}
    </span>
  {/each}
  {#each drawn as mark (mark.id)}
    {const feet = $derived(dragged?.id === mark.id ? dragged.feet : mark.feet)}
    <span
      class={['mark', { selected: mark.id === selectedId }]}
      role="slider"
      tabindex={mark.id === selectedId ? 0 : -1}
      title="{mark.label}, {feet} ft"
      aria-label={mark.label}
      aria-valuemin={0}
      aria-valuemax={Math.max(FURTHEST, feet)}
      aria-valuenow={feet}
      aria-valuetext="{feet} ft"
      style:left={placeOf(feet)}
      style:--level={levels.get(mark.id)}
      style:color={mark.colour}
      onpointerdown={(event) => grab(event, mark)}
      onpointermove={drag}
      onpointerup={() => drop(mark)}
      onpointercancel={() => (dragged = null)}
      onkeydown={(event) => step(event, mark)}
    >
      {dragged?.id === mark.id ? feet : mark.short}
    </span>
  {/each}
  {#each piles as { more }, square (square)}
    {#if more}<span class="more" style:left={placeOf(square * SQUARE)}>+{more}</span>{/if}
  {/each}
</div>

<style>
  .track {
    position: relative;
    height: 56px;
    margin: 0 14px 16px;
    border-bottom: 1px solid var(--edge);
    font-size: var(--text-xs);
    user-select: none;
  }

  span {
    position: absolute;
    translate: -50%;
    white-space: nowrap;
  }

  .tick {
    top: 100%;
    color: var(--muted);
  }

  .line::before {
    position: absolute;
    bottom: 100%;
    left: 50%;
    height: 56px;
    border-left: 1px dashed var(--accent-ink);
    content: '';
  }

  .mark {
    bottom: calc(1px + var(--level) * 18px);
    min-width: 24px;
    padding: 0 3px;
    border: 1px solid;
    border-radius: 9px;
    background: var(--raised);
    cursor: ew-resize;
    font-weight: 600;
    line-height: 15px;
    text-align: center;
    touch-action: none;
  }

  .selected {
    z-index: 1;
    background: var(--selected);
    box-shadow: 0 0 0 2px var(--accent);
  }

  .more {
    bottom: 37px;
    color: var(--muted);
  }
</style>
