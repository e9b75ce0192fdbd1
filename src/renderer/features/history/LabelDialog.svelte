<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import { workspace } from '../../state/workspace.svelte'
  import TextField from '../../ui/TextField.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'

  let { day, label, onclose }: { day: number; label: string; onclose: () => void } = $props()
  // svelte-ignore state_referenced_locally (the form starts from it)
  let typed = $state(label)

  function save(): Promise<boolean> {
    return workspace.dispatch({ type: 'labelDay', day, label: typed })
  }
</script>

<CommandDialog title="Label day {day}" {onclose} verb="Save" send={save}>
  <TextField
    label="Label"
    hint="Such as a date in your world’s calendar."
    most={LIMITS.name}
    bind:value={typed}
  />
</CommandDialog>
