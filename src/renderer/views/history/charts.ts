import { barY, gridY, ruleY, tickY, type PlotOptions } from '@observablehq/plot'
import { daysOf, type Stretch, type Totals, type TurnerRecord } from '@shared/history/figures'
import type { Outcome } from '@shared/model/rules'
import { inUsualOrder } from '@shared/turning'
import { capitalised, counted, fraction } from '@shared/text/format'
import { colourOf } from '../outcomes'

export interface TurnerChart {
  title: string
  /** The answer in a sentence. */
  summary: string
  legend: { label: string; colour: string }[]
  options: PlotOptions
}

interface Series {
  label: string
  colour: string
  of: (period: Stretch) => number
}

const MOST_TICKS = 10
/** A short campaign's bars stay as narrow as if it had this many days. */
const FEWEST_SLOTS = 7

/** The outcomes that a turner has brought about, in their usual order. */
export function outcomesIn({ hitDice }: Totals): Outcome[] {
  return inUsualOrder(Object.keys(hitDice)).filter((outcome) => hitDice[outcome])
}

export function chartsOf({ periods, total }: TurnerRecord): TurnerChart[] {
  const { spent, available, attempts, idle, hitDice } = total
  const outcomes = outcomesIn(total)
  const uses = stacked(
    periods,
    'Uses',
    [{ label: 'Spent', colour: 'var(--accent)', of: (day) => day.spent }],
    true,
  )
  return [
    {
      title: 'Uses spent and available',
      summary: `${counted(spent, 'use')} spent${available === null ? '' : ` of ${available}`}.`,
      ...uses,
    },
    {
      title: 'Hit Dice affected',
      summary: `${outcomes.map((outcome) => `${fraction(hitDice[outcome] ?? 0)} ${outcome}`).join(', ') || 'None'}.`,
      ...stacked(
        periods,
        'Hit Dice',
        outcomes.map((outcome) => ({
          label: capitalised(outcome),
          colour: colourOf(outcome),
          of: (day) => day.hitDice[outcome] ?? 0,
        })),
      ),
    },
    {
      title: 'Attempts that did nothing',
      summary: attempts ? `${idle} of ${counted(attempts, 'attempt')} did nothing.` : 'No attempts.',
      ...stacked(periods, 'Attempts', [
        { label: 'Did nothing', colour: colourOf('unaffected'), of: (day) => day.idle },
        { label: 'Had an effect', colour: 'var(--accent)', of: (day) => day.attempts - day.idle },
      ]),
    },
  ]
}

function stacked(
  periods: Stretch[],
  measure: string,
  series: Series[],
  withAvailable = false,
): Pick<TurnerChart, 'legend' | 'options'> {
  const days = periods.map(daysOf)
  const bars = periods.flatMap((period) =>
    series.map(({ label, colour, of }) => ({
      day: daysOf(period),
      value: of(period),
      colour,
      title: `Day ${daysOf(period)}. ${label}: ${fraction(of(period))}`,
    })),
  )
  const ceilings = withAvailable ? periods.filter(({ available }) => available !== null) : []
  const highest = Math.max(
    1,
    ...periods.map((period) => series.reduce((sum, { of }) => sum + of(period), 0)),
    ...ceilings.map(({ available }) => available ?? 0),
  )
  const lowest = Math.min(0, ...bars.map(({ value }) => value))
  const spare = Array.from({ length: FEWEST_SLOTS - days.length }, (_, index) => ' '.repeat(index + 1))
  const every = Math.ceil(days.length / MOST_TICKS)
  const ticks = Math.min(4, Math.ceil(highest))

  return {
    legend: [
      ...series,
      ...(ceilings.length ? [{ label: 'Available (line)', colour: 'var(--ink)' }] : []),
    ].map(({ label, colour }) => ({ label, colour })),
    options: {
      height: 170,
      marginTop: 24,
      marginBottom: 38,
      x: {
        type: 'band',
        label: 'Day',
        domain: [...days, ...spare],
        ticks: days.filter((_, index) => index % every === 0),
        // A period of several days is named by its first; the table has both ends.
        tickFormat: (day: string) => day.split('–')[0],
      },
      y: { label: measure, labelArrow: 'none', domain: [lowest, highest], ticks, tickFormat: 'd' },
      color: { type: 'identity' },
      marks: [
        gridY({ ticks }),
        barY(bars, { x: 'day', y: 'value', fill: 'colour', title: 'title' }),
        tickY(ceilings, {
          x: daysOf,
          y: 'available',
          strokeWidth: 2,
          title: (period: Stretch) => `Day ${daysOf(period)}. Available: ${period.available}`,
        }),
        ruleY([0]),
      ],
    },
  }
}
