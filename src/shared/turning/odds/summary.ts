import { counted, listed } from '../../text/format'
import type { Attempt } from '../attempt'
import { expected, howOften, percent } from './chance'
import { oddsOf, type CreatureOdds, type Odds } from './odds'

export interface Warning {
  /** Whether the turner does too little, or too much. */
  kind: 'weak' | 'strong'
  text: string
}

/** From here on, a chance is worth a warning. */
const LIKELY = 0.5 - 1e-9
const MOST_NAMED = 4

/** Whether the attempt concerns it at all, as a party's own members mostly do not. */
export function isTarget({ excluded }: CreatureOdds): boolean {
  return excluded?.kind !== 'wrong-kind'
}

/** "Ghoul 1 and Ghoul 2", "Ghoul 1, Ghoul 2, Wight and 7 others". */
function named(creatures: readonly CreatureOdds[], word: 'and' | 'or'): string {
  const names = creatures.map(({ name }) => name)
  if (names.length <= MOST_NAMED) return listed(names, word)
  return listed([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`], word)
}

/** Whether some roll would affect it, if nobody stood before it. */
function canBeAffectedAlone(attempt: Attempt, id: string): boolean {
  return (
    oddsOf({ ...attempt, creatures: attempt.creatures.filter((each) => each.id === id) }).group.nothing < 1
  )
}

/** What a DM would want to be told before the game. `foes` are ids; left out, every creature is one. */
export function warningsOf(
  attempt: Attempt,
  { creatures, group }: Odds,
  foes?: ReadonlySet<string>,
): Warning[] {
  const turner = attempt.turner.name
  const weak = (text: string): Warning => ({ kind: 'weak', text })
  if (group.candidates === 0) return [weak(`${turner} can affect no creature here, as things stand.`)]

  const warnings: Warning[] = []
  const untouched = creatures.filter(({ excluded, odds }) => !excluded && odds.unaffected === 1)
  const shielded = new Set(untouched.filter(({ id }) => canBeAffectedAlone(attempt, id)))
  const beyond = [
    ...untouched.filter((creature) => !shielded.has(creature)),
    ...creatures.filter(({ excluded }) => excluded?.kind === 'immune' || excluded?.kind === 'divine'),
  ]
  if (beyond.length) warnings.push(weak(`${turner} cannot affect ${named(beyond, 'or')} on any roll.`))
  if (shielded.size) warnings.push(weak(`The budget always runs out before ${named([...shielded], 'and')}.`))
  if (group.nothing >= LIKELY && group.nothing < 1)
    warnings.push(weak(`An attempt does nothing ${howOften(group.nothing)}.`))

  const enemies = creatures.filter(({ id }) => foes?.has(id) ?? true)
  if (group.routed >= LIKELY) {
    const spared = enemies.filter(({ excluded }) => excluded)
    const whom = spared.length ? `every foe but ${named(spared, 'and')}` : 'every foe'
    warnings.push({ kind: 'strong', text: `One attempt removes ${whom} ${howOften(group.routed)}.` })
  }
  return warnings
}

/** The group's odds in one line, for a sheet or a terminal. */
export function oddsLine({ group }: Odds): string {
  if (group.candidates === 0) return 'No creature can be affected.'
  const average = `${expected(group.expectedCreatures)} of ${counted(group.candidates, 'creature')}`
  return `Affects ${average} (${expected(group.expectedHitDice)} HD) on average; all ${percent(group.all)}, none ${percent(group.nothing)}.`
}
