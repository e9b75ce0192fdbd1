<!-- @component Tells the DM of a file that failed to load. Damage to the history interrupts no fight. -->
<script lang="ts">
  import type { Trouble } from '@shared/ipc/workspace'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'

  const trouble = $derived(workspace.trouble)
  const open = $derived(trouble?.subject.kind === 'campaign' && trouble.subject.id === workspace.campaign?.id)
  const homeless = $derived(open && Boolean(trouble?.missing) && workspace.saveStatus.state === 'failed')
  const playable = $derived(open && !homeless)
  let asked: Trouble | null = $state.raw(null)

  function onclose(): void {
    workspace.trouble = null
  }
</script>

{#if trouble && playable && asked !== trouble}
  <aside class="row" aria-label="Damaged history">
    <p role="alert">
      Part of this campaign’s history {trouble.missing ? 'is missing' : 'cannot be read'}. Play can go on.
    </p>
    <Button compact onclick={() => (asked = trouble)}>What happened</Button>
    <Button compact variant="quiet" onclick={onclose}>Not now</Button>
  </aside>
{:else if trouble}
  {#await import('./TroubleDialog.svelte') then { default: TroubleDialog }}
    <TroubleDialog {trouble} {playable} {homeless} {onclose} />
  {/await}
{/if}

<style>
  aside {
    position: fixed;
    z-index: 5;
    bottom: var(--space-4);
    left: 216px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
  }
</style>
