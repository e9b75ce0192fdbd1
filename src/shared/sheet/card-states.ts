import { targetOf, type Setup } from '../turning'
import { TARGET_TERMS } from '../turning/formula/terms'
import { weightOf } from '../turning/verdict'
import { cardRowOf, plainRowOf, type CardRow, type CardSubject } from './card-rows'

// What a fight may do to a creature after its card is printed: wound it, or bolster it.

/** Past this a card would be too long to read, so its last row stands for all above. */
const MOST_HIT_POINTS = 400

/** A row for each span of hit points that the rule treats alike. */
function rowsByHitPoints(setup: Setup, subject: CardSubject): CardRow[] {
  const { hp } = subject.creature
  if (!setup.mode.terms.has('hp') || hp === null) return [cardRowOf(setup, subject)]
  const spans: { low: number; row: CardRow }[] = []
  for (let low = 0; low <= Math.min(hp, MOST_HIT_POINTS); low++) {
    const row = cardRowOf(setup, { ...subject, creature: { ...subject.creature, hp: low } })
    if (JSON.stringify(row) !== JSON.stringify(spans.at(-1)?.row)) spans.push({ low, row })
  }
  if (spans.length === 1) return [spans[0]!.row]
  return spans.reverse().map(({ low, row }, index) => {
    const high = (spans[index - 1]?.low ?? Infinity) - 1
    const span = high === Infinity ? `${low}+` : low === high ? low : `${low}–${high}`
    return { ...row, name: `${row.name} at ${span} hp`, state: { ...row.state, hp: [low, high] } }
  })
}

/** A row for each weight, if weight is all that the mode asks of a creature and one line says each. Else null. */
export function rowsByWeightAlone(setup: Setup, bolsterings: number[]): CardRow[] | null {
  const { mode, targets } = setup
  const asksMore = TARGET_TERMS.some((term) => term !== 'weight' && mode.terms.has(term))
  const byKind = mode.bands.some(({ kinds }) => kinds) || (setup.greater && targets.length > 1)
  if (asksMore || byKind || mode.save || mode.amount?.as !== 'budget') return null
  const rows = bolsterings.map((bolsteredTo) => {
    const creature = targetOf({ id: 'any', hitDice: 1 / 8, kinds: [...targets], bolsteredTo })
    return {
      ...cardRowOf(setup, { name: `Bolstered to ${bolsteredTo} HD`, creature }),
      state: { hp: null, bolsteredTo },
    }
  })
  const brief = (row: CardRow): boolean => {
    const plain = plainRowOf(row)
    return (
      plain !== null &&
      !plain.miss &&
      !plain.natural20 &&
      !plain.hit.lasts &&
      row.cost === row.state.bolsteredTo
    )
  }
  return rows.every(brief) ? rows : null
}

/** Its own rows, and those for each of these weights that would make it heavier. */
export function rowsOfStates(setup: Setup, subject: CardSubject, bolsterings: number[]): CardRow[] {
  const own = weightOf(setup, subject.creature).value
  const bolstered = bolsterings
    .filter((weight) => weight > own)
    .flatMap((bolsteredTo) =>
      rowsByHitPoints(setup, {
        name: `${subject.name} bolstered to ${bolsteredTo}`,
        creature: { ...subject.creature, bolsteredTo },
      }).map((row) => ({ ...row, state: { ...row.state, bolsteredTo } })),
    )
  return [...rowsByHitPoints(setup, subject), ...bolstered]
}
