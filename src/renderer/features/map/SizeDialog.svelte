<!-- @component The name and size of a blank map, or of the one that is in use. -->
<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import type { BattleMap } from '@shared/model/map'
  import { MAP_LIMITS } from '@shared/model/map-limits'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'

  type Sized = Pick<BattleMap, 'name' | 'width' | 'height'>

  interface Props extends Sized {
    title: string
    verb: string
    onsized: (sized: Sized) => Promise<boolean>
    onclose: () => void
  }

  let { title, verb, name, width, height, onsized, onclose }: Props = $props()
</script>

<CommandDialog {title} {verb} {onclose} send={() => onsized({ name, width, height })}>
  <TextField label="Name" bind:value={name} required="Type a name." most={LIMITS.name} />
  <div class="fields">
    <NumberField label="Squares across" min={1} max={MAP_LIMITS.squares} bind:value={width} />
    <NumberField label="Squares down" min={1} max={MAP_LIMITS.squares} bind:value={height} />
  </div>
  <p class="muted small">A square is 5 ft.</p>
</CommandDialog>
