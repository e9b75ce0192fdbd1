<script lang="ts">
  import tagIcon from 'lucide-static/icons/tag.svg?raw'
  import { episodesOf, type HistoryDay } from '@shared/history/page'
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
  {#each episodesOf(shown) as scene (scene.id)}
    {#if scene.name}
      <div role="group" aria-label={scene.name}>
        {#if scene.finished}
          <ul class="plain"><FinishedRow encounter={scene.finished} /></ul>
        {:else}
          <p class="name serif truncate"><b>{scene.name}</b></p>
        {/if}
        <div class="held">
          {#each scene.entries as entry (entry.id)}<Entry {entry} held />{/each}
        </div>
      </div>
    {:else}
      {#each scene.entries as entry (entry.id)}<Entry {entry} />{/each}
    {/if}
  {/each}
</section>

<style>
  .head {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--edge);
    white-space: nowrap;
  }

  .name {
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--rule);
  }

  .held {
    padding-left: var(--space-5);
  }
</style>
