<script lang="ts">
  import type { Sheet } from '@shared/sheet/printout'
  import Facts from './Facts.svelte'
  import Heading from './Heading.svelte'
  import MapPage from './MapPage.svelte'
  import Roster from './Roster.svelte'
  import StatBlock from './StatBlock.svelte'
  import TurningCard from './TurningCard.svelte'

  let { sheet }: { sheet: Sheet } = $props()

  const { cards, procedure } = $derived(sheet)
  const pairs = $derived(cards.flatMap((_, index) => (index % 2 ? [] : [cards.slice(index, index + 2)])))
</script>

<!-- A table's head is the one thing that Chromium repeats on each page. -->
<table role="presentation" class="running">
  <thead><tr><td><Heading title={sheet.title} summary={sheet.summary} /></td></tr></thead>
  <tbody>
    <tr>
      <td>
        <div class="body">
          <p>
            <span class="notes">{sheet.notes}</span>
            {#if sheet.site.length > 0}<span>
                <b>Site:</b>
                {sheet.site.join(', ')} (counted in every figure).
              </span>{/if}
          </p>

          {#if sheet.rounds.length > 0}
            <div class="rounds">
              <b>Round</b>
              {#each sheet.rounds as { round, past, current } (round)}<span class={{ past, current }}>
                  {round}
                </span>{/each}
              <small>
                Feet from {sheet.distancesFrom}.
                {#if sheet.roster.some(({ acOnceActed }) => acOnceActed !== null)}(AC after acting.){/if}
              </small>
            </div>
          {/if}
          {#if sheet.roster.length > 0}<Roster roster={sheet.roster} />{/if}

          {#each pairs as pair, index (index)}
            <div class="pair">
              {#each pair as card (`${card.turnerId} ${card.pool}`)}<TurningCard {card} />{/each}
            </div>
          {/each}
          {#if procedure.steps.length > 0}
            <div class="procedure">
              <Facts
                mark=""
                facts={[
                  ...procedure.steps.map((text, index) => ({ label: `${index + 1}.`, text })),
                  ...procedure.effects,
                ]}
              />
            </div>
          {/if}

          <div class="blocks">
            {#each sheet.statBlocks as block, index (index)}<StatBlock {block} />{/each}
          </div>
        </div>
      </td>
    </tr>
  </tbody>
</table>
{#if sheet.mapPage}<MapPage page={sheet.mapPage} />{/if}

<style>
  .running > * > tr > td {
    padding: 0;
  }

  table.running > tbody > tr {
    break-inside: auto;
  }

  /* What the page has to spare goes to the roster's lines, to write on. The rest is left for a title of two lines. */
  .body {
    display: flex;
    min-height: calc(var(--page-height) - 0.75in);
    flex-direction: column;
  }

  .notes {
    font-family: var(--serif);
    white-space: pre-line;
  }

  .rounds {
    display: flex;
    align-items: center;
    gap: 2pt;
    margin: 4pt 0 2pt;
    break-after: avoid;
  }

  .rounds b {
    flex: none;
    margin-right: 2pt;
  }

  .rounds span {
    min-width: 15pt;
    flex: none;
    border: var(--line);
    font-size: 8pt;
    line-height: 12pt;
    text-align: center;
  }

  .past {
    background: #bbb;
    text-decoration: line-through;
  }

  .current {
    font-weight: 600;
    outline: 1pt solid black;
  }

  small {
    margin-left: auto;
    line-height: 1;
    text-align: right;
    font-size: 8pt;
  }

  .pair {
    display: flex;
    gap: 6pt;
    padding-top: 6pt;
    break-inside: avoid;
  }

  .procedure {
    padding-top: 3pt;
    break-before: avoid;
    break-inside: avoid;
    font-size: 8.5pt;
    line-height: 1.15;
  }

  .blocks {
    margin-top: 5pt;
    column-count: 2;
    column-gap: var(--gutter);
  }
</style>
