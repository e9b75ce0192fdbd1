import { counted, listedBriefly } from '../../text/format'
import type { Attempt } from '../attempt'
import { expected, howOften, percent } from './chance'
import type { TargetOdds, Odds } from './odds'

export interface OddsWarning {
  /** Whether the turner does too little, or too much. */
  kind: 'weak' | 'strong'
  text: string
}

/** From even odds on, a chance is worth a warning. */
const LIKELY = 0.5 - 1e-9

function named(creatures: readonly TargetOdds[], word: 'and' | 'or'): string {
  return listedBriefly(
    creatures.map(({ name }) => name),
    word,
  )
}

function isBeyondReach({ excluded, odds, shielded }: TargetOdds): boolean {
  if (excluded) return excluded.kind === 'immune' || excluded.kind === 'divine'
  return odds.unaffected === 1 && !shielded
}

/** What a DM would want to be told before the game. */
export function warningsOf({ turner: { name } }: Attempt, { creatures, group }: Odds): OddsWarning[] {
  const warnings: OddsWarning[] = []
  const warn = (kind: OddsWarning['kind'], text: string): unknown => warnings.push({ kind, text })

  const beyond = creatures.filter(isBeyondReach)
  if (beyond.length) warn('weak', `${name} cannot affect ${named(beyond, 'or')} on any roll.`)
  else if (group.candidates === 0) warn('weak', `${name} can affect no creature here, as things stand.`)

  const shielded = creatures.filter((creature) => creature.shielded)
  if (shielded.length) warn('weak', `The budget always runs out before ${named(shielded, 'and')}.`)
  if (group.nothing >= LIKELY && group.nothing < 1)
    warn('weak', `An attempt does nothing ${howOften(group.nothing)}.`)

  if (group.routed >= LIKELY) {
    const spared = creatures.filter(
      ({ excluded }) => excluded && !['already', 'left-out'].includes(excluded.kind),
    )
    const whom = spared.length ? `every foe but ${named(spared, 'and')}` : 'every foe'
    warn('strong', `One attempt removes ${whom} ${howOften(group.routed)}.`)
  }
  return warnings
}

/** The group's odds in one line, for a sheet or a terminal. */
export function oddsLine({ group }: Odds): string {
  if (group.candidates === 0) return 'No creature can be affected.'
  const average = `${expected(group.expectedCreatures)} of ${counted(group.candidates, 'creature')}`
  return `Affects ${average} (${expected(group.expectedHitDice)} HD) on average; all ${percent(group.all)}, none ${percent(group.nothing)}.`
}
