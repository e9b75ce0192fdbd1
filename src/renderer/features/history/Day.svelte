<script lang="ts">
  import tagIcon from 'lucide-static/icons/tag.svg?raw'
  import type { HistoryDay } from '@shared/history/page'
  import { dayTitle } from '@shared/history/wording'
  import { openDialog } from '../../state/dialogs.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import Entry from './Entry.svelte'
  import FinishedRow from './FinishedRow.svelte'
  import LabelDialog from './LabelDialog.svelte'

  let { day: shown }: { day: HistoryDay } = $props()

  const id = $props.id()
  const { day, label, encounters, entries } = $derived(shown)
  const title = $derived(dayTitle(day, label))
</script>

<section aria-labelledby={id}>
  <div class="head row">
    <h2 {id} class="truncate" {title}>{title}</h2>
    {#if day === workspace.campaign?.day}<span class="eyebrow">Today</span>{/if}
    <IconButton
      compact
      label="Label day {day}"
      icon={tagIcon}
      onclick={() => openDialog(LabelDialog, { day, label })}
    />
    {#if encounters.length + entries.length === 0}<span class="muted small">No entries</span>{/if}
  </div>
  {#if encounters.length > 0}
    <ul class="plain">
      {#each encounters as encounter (encounter.id)}<FinishedRow {encounter} />{/each}
    </ul>
  {/if}
  {#each entries as entry (entry.id)}<Entry {entry} />{/each}
</section>

<style>
  .head {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--edge);
    white-space: nowrap;
  }
</style>
