<script lang="ts">
  import downloadIcon from 'lucide-static/icons/download.svg?raw'
  import plusIcon from 'lucide-static/icons/plus.svg?raw'
  import { HistoryFilter } from '@shared/history/filter'
  import { PAGE_SIZE } from '@shared/history/page'
  import { blankEntry } from '@shared/history/paper-entry'
  import { call } from '../../state/bridge'
  import { openDialog } from '../../state/dialogs.svelte'
  import { notifyError } from '../../state/notices.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Page from '../../ui/Page.svelte'
  import Tabs from '../../ui/Tabs.svelte'
  import ActionButton from '../common/ActionButton.svelte'
  import { askHistory } from './ask.svelte'
  import DamageNotice from './DamageNotice.svelte'
  import Days from './Days.svelte'
  import Filters from './Filters.svelte'
  import { exportLedger } from './transfer'

  const TABS = [
    { value: 'days', label: 'By day' },
    { value: 'charts', label: 'Charts' },
  ] as const

  let tab: 'days' | 'charts' = $state('days')
  let filter = $state.raw(HistoryFilter.parse({}))
  let page = $state(1)
  const history = askHistory(() => call('historyPage', { filter, page }))

  // The top of a page is drawn at once, and the rest between frames.
  const ROWS_AT_ONCE = 5
  let room = $state(ROWS_AT_ONCE)
  $effect(() => {
    if (history.waiting || room >= PAGE_SIZE) return
    const pause = requestIdleCallback(() => (room += ROWS_AT_ONCE), { timeout: 200 })
    return () => cancelIdleCallback(pause)
  })

  function show(nextFilter: HistoryFilter, nextPage: number = 1): void {
    filter = nextFilter
    page = nextPage
    room = ROWS_AT_ONCE
  }

  async function addEntry(): Promise<void> {
    const entry = workspace.campaign && blankEntry(workspace.campaign)
    if (entry) openDialog((await import('./EntryDialog.svelte')).default, { entry, adding: true })
    else
      notifyError('An entry belongs to someone who can turn. Add a cleric or a paladin to the party first.')
  }
</script>

<Page title="History">
  {#snippet actions()}
    <Button icon={plusIcon} onclick={addEntry}>Add an entry</Button>
    <Button
      icon={downloadIcon}
      title="The entries that the filters let through"
      onclick={() => exportLedger(filter)}
    >
      Export CSV
    </Button>
    <ActionButton action="print-report" />
  {/snippet}

  <div class="history stack" aria-busy={history.waiting}>
    <DamageNotice damage={history.error ? [history.error] : (history.value?.damage ?? [])} />
    <Tabs label="History" tabs={TABS} bind:value={tab}>
      {#snippet children(shown)}
        <div class="panel stack">
          <Filters
            {filter}
            onchange={show}
            turners={history.value?.turners ?? []}
            encounterNames={history.value?.encounterNames ?? []}
            forCharts={shown === 'charts'}
          />
          {#if shown === 'charts'}
            {#await import('./Charts.svelte') then { default: Charts }}<Charts {filter} />{/await}
          {:else if history.value}
            <Days history={history.value} {filter} {room} onpage={(next) => show(filter, next)} />
          {/if}
        </div>
      {/snippet}
    </Tabs>
  </div>
</Page>

<style>
  .history {
    max-width: 66rem;
  }

  .panel {
    padding-top: var(--space-3);
  }
</style>
