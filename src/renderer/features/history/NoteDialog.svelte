<script lang="ts">
  import type { LedgerEntry } from '@shared/model/history'
  import { LIMITS } from '@shared/model/limits'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { entry, onclose }: { entry: LedgerEntry; onclose: () => void } = $props()
  // svelte-ignore state_referenced_locally (the form starts from it)
  let note = $state(entry.note)

  async function save(): Promise<void> {
    if (await workspace.dispatch({ type: 'correctEntry', entry: { ...entry, note: note.trim() } })) onclose()
  }
</script>

<Dialog title="Annotate the entry" {onclose} onsubmit={save}>
  <TextField label="Note" rows={4} most={LIMITS.notes} bind:value={note} />
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Save</Button>
  {/snippet}
</Dialog>
