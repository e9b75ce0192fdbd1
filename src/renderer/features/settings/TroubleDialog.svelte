<script lang="ts">
  import type { Trouble } from '@shared/ipc/workspace'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { contentOf, dateOf, openDataFolder, restore } from './backups'

  let { trouble, playable, onclose }: { trouble: Trouble; playable: boolean; onclose: () => void } = $props()
  const { subject, name, message, newer, backup } = $derived(trouble)
  const title = $derived.by(() => {
    if (playable) return 'Part of the history cannot be read'
    return subject.kind === 'monsters' ? 'Your monsters cannot be read' : 'A campaign cannot be opened'
  })
</script>

<Dialog {title} {onclose} width="32rem">
  <p>
    {#if name}<b>{name}:</b>{/if}
    {message}
  </p>
  <p>
    {newer ? 'The file has not been touched.' : 'The file is kept exactly as it was found.'}
    {#if playable}
      Today’s play is not affected, and you can go on.
    {:else if subject.kind === 'monsters'}
      Your campaigns and the bundled bestiary are not affected.
    {:else}
      Your other campaigns are not affected.
    {/if}
  </p>
  {#if backup}
    <p>
      The newest good backup is of <b>{dateOf(backup)}</b> ({contentOf(backup)}). Restoring it goes back to
      that time.
    </p>
  {:else if !newer}
    <p>There is no good backup to go back to.</p>
  {/if}
  {#snippet footer()}
    <Button variant="quiet" onclick={openDataFolder}>Open the data folder</Button>
    <span class="grow"></span>
    <!-- Enter, meant for the fight, must never restore a backup. -->
    <Button autofocus onclick={onclose}>Not now</Button>
    {#if backup}
      <Button variant="primary" onclick={() => restore(subject, backup)}>Restore the backup</Button>
    {/if}
  {/snippet}
</Dialog>
