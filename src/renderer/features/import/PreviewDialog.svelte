<!-- @component A list of monsters before it is imported: its good rows, its bad ones, and its twins. -->
<script lang="ts">
  import { monsterOf, type Harvest } from '@shared/bestiary/read/reading'
  import { figuresOf, HEADINGS, summaryOf } from '@shared/bestiary/read/summary'
  import { matchesOf, monstersToSave, type Match, type TwinChoice } from '@shared/bestiary/read/twins'
  import { counted, listed } from '@shared/text/format'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { acceptImport } from './accept'
  import BadRows from './BadRows.svelte'

  let { title, harvest, onclose }: { title: string; harvest: Harvest; onclose: () => void } = $props()

  const MOST_SHOWN = 200
  const CHOICES = [
    { value: 'skip', label: 'Skip them' },
    { value: 'replace', label: 'Replace mine' },
    { value: 'keep', label: 'Keep both' },
  ] as const
  const FATES = { skip: 'Skipped', replace: 'Replaces yours', keep: 'Added again' }

  // Taken once, so that the import does not find its own monsters as it closes.
  const own = workspace.library?.monsters ?? []
  let choice: TwinChoice = $state('skip')

  const matches = $derived(matchesOf(harvest.readings.map(monsterOf), own))
  const twins = $derived(matches.filter(({ twin, repeated }) => twin || repeated).length)
  const saving = $derived(monstersToSave(matches, choice))
  const untyped = $derived(harvest.readings.filter(({ draft }) => draft.type === null).length)
  const rows = $derived(harvest.readings.slice(0, MOST_SHOWN).map(summaryOf))

  function fateOf(match?: Match): string {
    if (match?.repeated && choice !== 'keep') return 'Repeats a row'
    return match?.twin ? FATES[choice] : 'New'
  }

  async function accept(): Promise<void> {
    if (await acceptImport(saving)) onclose()
  }
</script>

<Dialog {title} width="54rem" {onclose} onsubmit={accept}>
  <BadRows rows={harvest.badRows} />
  {#if twins > 0}
    <div class="row wrap">
      <p class="grow">
        {counted(twins, 'monster')} here {twins === 1 ? 'has' : 'have'} a twin in your bestiary or in this list.
      </p>
      <Choice label="Twins" options={CHOICES} bind:value={choice} />
    </div>
  {/if}
  {#if untyped > 0}<p>No type is given for {counted(untyped, 'monster')}, which will be undead.</p>{/if}
  {#if harvest.unusedColumns.length > 0}
    <p class="muted">Columns left out: {listed(harvest.unusedColumns.slice(0, 20))}.</p>
  {/if}
  {#if rows.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <section aria-label="Monsters" tabindex="0">
      <table class="figures">
        <thead>
          <tr>
            {#each HEADINGS as heading, column (heading)}<th class={{ number: column > 1 }}>
                {heading}
              </th>{/each}
            <th>Import</th>
          </tr>
        </thead>
        <tbody>
          {#each rows as row, place (place)}
            {const [name, ...figures] = $derived(figuresOf(row))}
            <tr>
              <th scope="row" class="serif">
                {name}
                {#each row.doubts as doubt (doubt)}<p class="error">{doubt}</p>{/each}
              </th>
              {#each figures as figure, column (column)}<td class={{ number: column > 0 }}>
                  {figure}
                </td>{/each}
              <td class="muted small">{fateOf(matches[place])}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if matches.length > MOST_SHOWN}<p class="muted small">And {matches.length - MOST_SHOWN} more.</p>{/if}
    </section>
  {/if}

  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" hint="Enter" autofocus disabled={saving.length === 0}>
      {saving.length > 0 ? `Import ${counted(saving.length, 'monster')}` : 'Nothing to import'}
    </Button>
  {/snippet}
</Dialog>

<style>
  section {
    min-height: 4rem;
    overflow: auto;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--page);
  }

  tbody th {
    overflow-wrap: anywhere;
  }

  td {
    white-space: nowrap;
  }
</style>
