<!-- @component The part of a map that the party has seen, as large as it fits. -->
<script lang="ts">
  import type { Segment } from '@shared/model/map'
  import type { PlayerMap } from '@shared/roster/player-map'
  import { pathOfBoxes } from './paths'
  import StillMap from './StillMap.svelte'

  let { map, seen, tokens }: PlayerMap = $props()

  /** In squares. A wall on the edge of a seen square shows whole, and one small room does not fill the screen. */
  const FRINGE = 0.15
  const LEAST_SIDE = 12

  const box: Segment = $derived.by(() => {
    const bodies = tokens.map(({ footprint: { at, squares } }) => [...at, at[0] + squares, at[1] + squares])
    const span = (axis: 0 | 1): [number, number] => {
      const [least, most] = [...seen, ...bodies].reduce<[number, number]>(
        ([low, high], each) => [Math.min(low, each[axis]!), Math.max(high, each[axis + 2]!)],
        [Math.max(map.width, map.height), 0],
      )
      const half = Math.max(LEAST_SIDE, most - least + 1) / 2
      return [(least + most) / 2 - half, (least + most) / 2 + half]
    }
    const [[left, right], [top, bottom]] = [span(0), span(1)]
    return [left, top, right, bottom]
  })
</script>

<StillMap label="Map" {map} {tokens} {box} only={pathOfBoxes(seen, FRINGE)} />
