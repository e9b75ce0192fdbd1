<script lang="ts">
  import type { Thrown } from '@shared/dice/tray'
  import FigureField from './FigureField.svelte'
  import type { TypedThrows } from './typed-throws.svelte'

  let { throws, thrown, of }: { throws: TypedThrows | undefined; thrown: Thrown; of: string } = $props()
</script>

<FigureField
  {throws}
  kind="faces"
  key={thrown.key}
  label="{thrown.dice} for {of}"
  caption={thrown.dice === 'd100' ? 'd%' : thrown.dice}
  shown={thrown.face}
  min={thrown.least}
  max={thrown.most}
  die="rolled"
/>
