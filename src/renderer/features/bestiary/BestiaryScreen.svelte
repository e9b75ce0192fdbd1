<script lang="ts">
  import clipboardPasteIcon from 'lucide-static/icons/clipboard-paste.svg?raw'
  import fileInputIcon from 'lucide-static/icons/file-input.svg?raw'
  import plusIcon from 'lucide-static/icons/plus.svg?raw'
  import { counted } from '@shared/text/format'
  import { onMount } from 'svelte'
  import { bestiary } from '../../state/bestiary.svelte'
  import { openDialog } from '../../state/dialogs.svelte'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Menu from '../../ui/Menu.svelte'
  import Page from '../../ui/Page.svelte'
  import ActionButton from '../common/ActionButton.svelte'
  import { menuItems } from '../common/menu-items'
  import AddToEncounter from './AddToEncounter.svelte'
  import { shelf } from '../../state/browsing.svelte'
  import MonsterEditor from './editor/MonsterEditor.svelte'
  import MonsterFilters from './MonsterFilters.svelte'
  import MonsterList from './MonsterList.svelte'
  import MonsterPane from './MonsterPane.svelte'
  import MonsterSearchField from './MonsterSearchField.svelte'

  const listId = $props.id()
  let field: MonsterSearchField | undefined = $state()
  let list: MonsterList | undefined = $state()

  onMount(() => {
    void bestiary.load()
    field?.focus()
  })

  function add(): void {
    if (shelf.chosen) openDialog(AddToEncounter, { monster: shelf.chosen })
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return list?.steer(event)
    event.preventDefault()
    add()
  }
</script>

<Page title="Bestiary" flush>
  {#snippet actions()}
    <ActionButton action="paste-monsters" icon={clipboardPasteIcon} />
    <ActionButton action="import-monsters" icon={fileInputIcon} />
    <Menu label="Export" items={menuItems(['export-monsters-json', 'export-monsters-csv'])}>Export</Menu>
    <ActionButton action="new-monster" icon={plusIcon} />
  {/snippet}

  <div class="panes">
    <div class="results">
      <div class="stack search">
        <MonsterSearchField
          bind:this={field}
          label="Search monsters"
          browsing={shelf}
          listId={shelf.chosen && listId}
          {onkeydown}
        />
        <MonsterFilters bind:filter={shelf.filter} />
        <div class="row">
          <Checkbox label="Only my own" bind:checked={shelf.filter.ownOnly} />
          <span class="grow"></span>
          <p class="muted small" aria-live="polite">
            {bestiary.loaded ? counted(shelf.results.length, 'monster') : ''}
          </p>
        </div>
      </div>
      {#if shelf.chosen}
        <MonsterList
          bind:this={list}
          id={listId}
          browsing={shelf}
          onchoose={() => field?.focus()}
          onopen={add}
        />
      {/if}
    </div>

    {#if shelf.chosen}
      <MonsterPane monster={shelf.chosen} onadd={add} />
    {:else if bestiary.loaded}
      <Empty
        title="No monster matches"
        text="Widen the search, or make your own: a name and Hit Dice are enough."
      >
        <Button onclick={() => shelf.clear()}>Show every monster</Button>
        <Button
          variant="primary"
          onclick={() => openDialog(MonsterEditor, { name: shelf.filter.text.trim() })}
        >
          Make this monster
        </Button>
      </Empty>
    {/if}
  </div>
</Page>

<style>
  .panes {
    display: grid;
    height: 100%;
    grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 6fr);
  }

  .results {
    display: flex;
    flex-direction: column;
    padding-left: var(--space-4);
    border-right: 1px solid var(--rule);
  }

  .search {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-2) var(--space-2);
  }
</style>
