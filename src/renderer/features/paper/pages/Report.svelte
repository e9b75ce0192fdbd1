<script lang="ts">
  import type { TurnerRecord } from '@shared/history/figures'
  import type { CampaignReport } from '@shared/sheet/report'
  import { grouped } from '@shared/text/format'
  import FiguresTable from '../../../views/history/FiguresTable.svelte'
  import TurnerCharts from '../../../views/history/TurnerCharts.svelte'
  import Heading from './Heading.svelte'

  let { report, width }: { report: CampaignReport; width: number } = $props()

  const GAP = 17
  const MOST_BARS_IN_A_THIRD = 21
  const LIGHTEST = 75

  function chartWidth({ periods }: TurnerRecord): number {
    return Math.floor(periods.length > MOST_BARS_IN_A_THIRD ? width - 1 : (width - 2 * GAP) / 3)
  }

  /** The outcomes' colours would print as one grey, so each turner's are spread from black to pale. */
  function greysOf({ total }: TurnerRecord): string {
    const outcomes = Object.keys(total.hitDice).sort()
    const step = LIGHTEST / Math.max(1, outcomes.length - 1)
    return outcomes.map((outcome, index) => `--${outcome}: hsl(0 0% ${index * step}%)`).join(';')
  }
</script>

<Heading title={report.title} summary={report.summary} />
{#if report.progress.length > 0}
  <div class="progress">
    <h4>Experience</h4>
    <table>
      <thead>
        <tr><th>Character</th><th>Fights</th><th>Gained</th><th>In all</th><th>Levels reached</th></tr>
      </thead>
      <tbody>
        {#each report.progress as { characterId, name, fights, gained, total, levels } (characterId)}
          <tr>
            <td><b>{name}</b></td>
            <td>{fights}</td>
            <td>{grouped(gained)}</td>
            <td>{grouped(total)}</td>
            <td>{levels.map(({ level, day }) => `${level} on day ${day}`).join(', ')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}
{#each report.turners as figures (figures.turner.id)}
  <div class="turner" style={greysOf(figures)}>
    <div class="charts">
      <h4>{figures.turner.name}</h4>
      <TurnerCharts {figures} width={chartWidth(figures)} />
    </div>
    <FiguresTable {figures} />
  </div>
{:else}
  <p>Nobody had uses, or spent any, on these days.</p>
{/each}

<style>
  .turner {
    --accent: #aaa;
    --unaffected: black;
    --text-md: 9.5pt;
    --text-sm: 8.5pt;
    --text-xs: 8pt;
    padding-top: 8pt;
  }

  .progress {
    padding-top: 8pt;
  }

  .progress td {
    padding: 1pt 6pt 1pt 0;
    border-top: var(--hairline);
  }

  .charts {
    padding-bottom: 6pt;
    break-inside: avoid;
  }

  h4 {
    margin-bottom: 4pt;
    border-bottom: var(--line);
    font: 600 12pt / 1.3 var(--serif);
  }

  .turner :global(.figures :is(th, td)) {
    padding-block: 1pt;
  }
</style>
