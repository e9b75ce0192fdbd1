import type { Being } from '../combat/creatures'
import { figure, type Selector } from '../combat/figure'
import { listedBriefly, signed } from '../text/format'
import type { Fact } from './stat-block'
import { groupsOf } from './subjects'

/** A stat block has several attacks, so these are given as a change to each. */
const CHANGES = { attack: 'attacks', damage: 'damage' } as const
const TOTALS = { fort: 'Fort', ref: 'Ref', will: 'Will', speed: 'speed' } as const

function wordChanges(being: Being): string {
  const changed = (labels: Partial<Record<Selector, string>>): { label: string; value: number }[] =>
    Object.entries(labels).flatMap(([selector, label]) => {
      const { change, value } = figure(being, selector as Selector)
      return change === 0 ? [] : { label, value }
    })
  return [
    ...changed(CHANGES).map(({ label, value }) => `${signed(value)} on ${label}`),
    ...changed(TOTALS).map(
      ({ label, value }) => `${label}\u00a0${label === 'speed' ? `${value} ft` : signed(value)}`,
    ),
  ].join(', ')
}

/** Where the site or a condition has moved the figures of those who share a stat block. AC is in the roster. */
export function standingFiguresOf(owners: readonly Being[]): Fact[] {
  const groups = groupsOf(owners, wordChanges)
  return groups.flatMap((group) => {
    const text = wordChanges(group[0])
    const label = groups.length === 1 ? 'As it stands' : listedBriefly(group.map((each) => each.label))
    return text ? { label, text } : []
  })
}
