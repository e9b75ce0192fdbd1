<!-- @component The chance of affecting one creature, by turning level and Hit Dice. -->
<script lang="ts">
  import { cell, pointer, tip, type PlotOptions } from '@observablehq/plot'
  import {
    chanceAffected,
    entriesOf,
    ONE_TO_TWENTY,
    percent,
    wordChances,
    type HeatCell,
  } from '@shared/turning/odds'
  import Chart from '../../ui/Chart.svelte'
  import { colourOf } from '../../views/outcomes'
  import Figures from '../../views/odds/Figures.svelte'
  import { legendOf } from '../../views/odds/legend'

  let { name, cells }: { name: string; cells: HeatCell[] } = $props()
  const TICKS = [1, 5, 10, 15, 20]
  /** The faintest cell still stands out from an empty one. */
  const FAINTEST = 0.12

  const label = $derived(`${name}: the chance of affecting a creature, by turning level and Hit Dice`)
  const options: PlotOptions = $derived({
    height: 240,
    marginLeft: 38,
    marginRight: 2,
    marginTop: 4,
    marginBottom: 36,
    padding: 0,
    round: false,
    x: { label: 'Turning level', domain: ONE_TO_TWENTY, ticks: TICKS },
    y: { label: 'Hit Dice', domain: ONE_TO_TWENTY, reverse: true, ticks: TICKS },
    color: { type: 'identity' },
    opacity: { type: 'identity' },
    marks: [
      cell(
        cells.filter(({ odds }) => odds.unaffected !== 1),
        {
          x: 'level',
          y: 'hitDice',
          fill: likeliestColour,
          fillOpacity: ({ odds }) => FAINTEST + (1 - FAINTEST) * chanceAffected(odds),
          inset: 0.5,
        },
      ),
      tip(
        cells,
        pointer({
          x: 'level',
          y: 'hitDice',
          title: (each) => `Level ${each.level} against ${each.hitDice} HD\n${wordChances(each.odds, '\n')}`,
        }),
      ),
    ],
  })

  function likeliestColour({ odds }: HeatCell): string {
    const effects = entriesOf(odds).filter(([outcome]) => outcome !== 'unaffected')
    return colourOf(effects.reduce((best, each) => (each[1] > best[1] ? each : best))[0])
  }

  function rowOf(hitDice: number): string[] {
    const row = cells.filter((each) => each.hitDice === hitDice)
    return [`${hitDice}\u00a0HD`, ...row.map(({ odds }) => percent(chanceAffected(odds)))]
  }
</script>

<div class="map stack tight">
  <h3>{name}</h3>
  <Chart {label} {options} legend={legendOf(cells.map(({ odds }) => odds))} />
  <p class="row muted small" aria-hidden="true">Chance: 1%<span class="ramp grow"></span>100%</p>
  <Figures {label} header={['Level', ...ONE_TO_TWENTY.map(String)]} rows={() => ONE_TO_TWENTY.map(rowOf)} />
</div>

<style>
  .map {
    min-width: 0;
  }

  .ramp {
    height: 7px;
    background: linear-gradient(to right, color-mix(in srgb, var(--turned) 12%, transparent), var(--turned));
  }
</style>
