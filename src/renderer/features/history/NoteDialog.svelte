<script lang="ts">
  import type { LedgerEntry } from '@shared/model/history'
  import { LIMITS } from '@shared/model/limits'
  import { workspace } from '../../state/workspace.svelte'
  import TextField from '../../ui/TextField.svelte'
  import CommandDialog from '../common/CommandDialog.svelte'

  let { entry, onclose }: { entry: LedgerEntry; onclose: () => void } = $props()
  // svelte-ignore state_referenced_locally (the form starts from it)
  let note = $state(entry.note)

  function save(): Promise<boolean> {
    return workspace.dispatch({ type: 'correctEntry', entry: { ...entry, note: note.trim() } })
  }
</script>

<CommandDialog title="Annotate the entry" {onclose} verb="Save" send={save}>
  <TextField label="Note" rows={4} most={LIMITS.notes} bind:value={note} />
</CommandDialog>
