<script lang="ts">
  import fileDownIcon from 'lucide-static/icons/file-down.svg?raw'
  import pencilIcon from 'lucide-static/icons/pencil.svg?raw'
  import stickyNoteIcon from 'lucide-static/icons/sticky-note.svg?raw'
  import trashIcon from 'lucide-static/icons/trash-2.svg?raw'
  import { deedOf, usesText } from '@shared/history/wording'
  import type { LedgerEntry } from '@shared/model/history'
  import { openDialog } from '../../state/dialogs.svelte'
  import { saveTextFile } from '../../state/files'
  import { notify } from '../../state/notices.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import NoteDialog from './NoteDialog.svelte'
  import PastAttempt from './PastAttempt.svelte'

  /** One that is `held` stands under its encounter's name. */
  let { entry, held = false }: { entry: LedgerEntry; held?: boolean } = $props()

  const { id, day, turnerName, encounterName, round, uses, attempt, note } = $derived(entry)
  const where = $derived(
    [!held && encounterName, round === 0 ? 'surprise round' : round && `round ${round}`]
      .filter(Boolean)
      .join(', '),
  )
  const detail = $derived([where, usesText(uses)].filter(Boolean).join(' · '))

  async function correct(): Promise<void> {
    openDialog((await import('./EntryDialog.svelte')).default, { entry })
  }

  async function remove(): Promise<void> {
    if (await workspace.dispatch({ type: 'deleteEntry', entryId: id, day }))
      notify('The entry is deleted. Undo brings it back.')
  }

  async function saveScenario(scenario: string): Promise<void> {
    const text = `${JSON.stringify(JSON.parse(scenario), null, 2)}\n`
    await saveTextFile({ name: `${turnerName}, day ${day}`, extension: 'json', text })
  }
</script>

<article class="stack tight" aria-label="{turnerName}: {deedOf(entry)}">
  <div class="row">
    <h3 class="truncate" title="{turnerName}: {deedOf(entry)}">{turnerName}: <span>{deedOf(entry)}</span></h3>
    <span class="grow muted small truncate" title={detail}>{detail}</span>
    {#if attempt?.scenario}
      {const scenario = $derived(attempt.scenario)}
      <IconButton
        compact
        label="Save as a scenario"
        icon={fileDownIcon}
        onclick={() => saveScenario(scenario)}
      />
    {/if}
    <IconButton
      compact
      label="Annotate"
      icon={stickyNoteIcon}
      onclick={() => openDialog(NoteDialog, { entry })}
    />
    <IconButton compact label="Correct" icon={pencilIcon} onclick={correct} />
    <IconButton compact label="Delete" icon={trashIcon} onclick={remove} />
  </div>
  {#if attempt}<PastAttempt {attempt} />{/if}
  {#if note}<p class="note serif">{note}</p>{/if}
</article>

<style>
  article {
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }

  h3 {
    max-width: 55%;
  }

  h3 span {
    font-weight: 400;
  }

  .note {
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent);
    font-style: italic;
    white-space: pre-wrap;
  }
</style>
