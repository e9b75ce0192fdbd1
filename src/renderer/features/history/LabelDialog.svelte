<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { day, label, onclose }: { day: number; label: string; onclose: () => void } = $props()
  // svelte-ignore state_referenced_locally (the form starts from it)
  let typed = $state(label)

  async function save(): Promise<void> {
    if (await workspace.dispatch({ type: 'labelDay', day, label: typed })) onclose()
  }
</script>

<Dialog title="Label day {day}" {onclose} onsubmit={save}>
  <TextField
    label="Label"
    hint="Such as a date in your world’s calendar."
    most={LIMITS.name}
    bind:value={typed}
  />
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Save</Button>
  {/snippet}
</Dialog>
