<!-- @component What one attempt does to the encounter at each turning level, under each rule set. -->
<script lang="ts">
  import { barY, pointerX, ruleY, tip, type PlotOptions } from '@observablehq/plot'
  import { entriesOf, expected, ONE_TO_TWENTY, outcomesAmong, type LevelFigures } from '@shared/turning/odds'
  import Chart from '../../ui/Chart.svelte'
  import { colourOf } from '../outcomes'
  import Figures from './Figures.svelte'
  import { legendOf } from './legend'

  interface Props {
    series: readonly { name: string; figures: LevelFigures[] }[]
    axis?: string
  }

  let { series, axis = 'Turning level' }: Props = $props()
  const label = $derived(`Expected creatures affected by one attempt, by ${axis.toLowerCase()}`)

  const bars = $derived(series.flatMap(({ name, figures }) => figures.map((each) => ({ name, ...each }))))
  const options: PlotOptions = $derived({
    height: 250,
    marginTop: 44,
    marginLeft: 32,
    marginRight: 0,
    marginBottom: 36,
    x: { label: axis, domain: ONE_TO_TWENTY, ticks: [1, 5, 10, 15, 20], padding: 0.15 },
    y: {
      label: 'Creatures affected, on average',
      labelArrow: false,
      grid: true,
      nice: true,
      domain: [0, Math.max(1, ...bars.map(heightOf))],
    },
    fx: { label: null, domain: series.map(({ name }) => name), padding: 0.08 },
    color: { type: 'identity' },
    marks: [
      barY(
        bars.flatMap(({ name, level, creatures }) =>
          outcomesAmong([creatures]).map((outcome) => ({
            name,
            level,
            count: creatures[outcome],
            fill: colourOf(outcome),
          })),
        ),
        { fx: 'name', x: 'level', y: 'count', fill: 'fill' },
      ),
      ruleY([0]),
      tip(
        bars,
        pointerX({
          fx: 'name',
          x: 'level',
          y: heightOf,
          title: (bar) => `${bar.name}, level ${bar.level}\n${words(bar)}`,
        }),
      ),
    ],
  })

  function heightOf({ creatures }: LevelFigures): number {
    return entriesOf(creatures).reduce((sum, [, count]) => sum + count, 0)
  }

  function words({ creatures, hitDice }: LevelFigures): string {
    const counts = outcomesAmong([creatures]).map((outcome) => `${expected(creatures[outcome]!)} ${outcome}`)
    return counts.length ? `${counts.join(', ')} (${expected(hitDice)} HD)` : 'none'
  }
</script>

<Chart {label} {options} legend={legendOf(bars.map(({ creatures }) => creatures))} />
<Figures
  {label}
  header={['Level', ...series.map(({ name }) => name)]}
  rows={() =>
    ONE_TO_TWENTY.map((level, index) => [
      String(level),
      ...series.map(({ figures }) => words(figures[index]!)),
    ])}
/>
