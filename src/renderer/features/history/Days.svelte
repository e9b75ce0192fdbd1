<!-- @component One page of the history, newest first. -->
<script lang="ts">
  import { isUnfiltered, type HistoryFilter } from '@shared/history/filter'
  import { firstRows, type HistoryPage } from '@shared/history/page'
  import type { Damage } from '@shared/ipc/history'
  import { counted } from '@shared/text/format'
  import Empty from '../../ui/Empty.svelte'
  import Day from './Day.svelte'
  import Pager from './Pager.svelte'

  interface Props {
    history: HistoryPage & Damage
    filter: HistoryFilter
    /** How many of its rows to draw. */
    room: number
    onpage: (page: number) => void
  }

  let { history, filter, room, onpage }: Props = $props()
  let top: HTMLElement | undefined = $state()

  const { days, page, pages, entryCount, encounterCount } = $derived(history)

  function turnFromBelow(next: number): void {
    onpage(next)
    top?.scrollIntoView({ block: 'end' })
  }
</script>

<div class="row" bind:this={top}>
  <p class="grow muted small" aria-live="polite">
    {counted(entryCount, 'entry', 'entries')}{#if encounterCount}, {counted(
        encounterCount,
        'finished encounter',
      )}{/if}
  </p>
  <Pager label="Pages" {page} {pages} {onpage} />
</div>

{#each firstRows(days, room) as day (day.day)}
  <Day {day} />
{:else}
  <Empty title="Nothing matches" text="No entry or encounter passes all of these filters." />
{/each}

{#if entryCount + encounterCount === 0 && history.damage.length === 0 && isUnfiltered(filter)}
  <Empty
    title="Nothing has happened yet"
    text="Every turning attempt, every use spent and every finished encounter is kept here. For a fight that you ran from paper, add an entry."
  />
{/if}

<div class="row">
  <span class="grow"></span>
  <Pager label="Pages, at the foot" {page} {pages} onpage={turnFromBelow} />
</div>
