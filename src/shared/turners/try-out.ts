import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import type { Rules } from '../model/rule-set'
import { ruleSetOf, type Attempt, type ModeRule, type TURNING_CLASSES } from '../turning'
import { figuresOfAttempt, type LevelFigures } from '../turning/odds'
import { attemptUnder } from './prepare-attempt'

/** An encounter on which to try a rule set, with one of its characters recast as the turner. */
export interface TryOut {
  campaign: Campaign
  encounter: Encounter
  turnerId: string
  turningClass: (typeof TURNING_CLASSES)[number]
  /** In that class. */
  level: number
}

/** In the mode most like the given one, whose energy the turner takes. Null if she could not turn. */
export function attemptTried(
  rules: Rules,
  like: Pick<ModeRule, 'id' | 'energy'>,
  tryOut: TryOut,
): Attempt | null {
  const { campaign, encounter, turnerId, turningClass, level } = tryOut
  const { modes } = ruleSetOf(rules)
  const { id: mode, energy } =
    modes.find(({ id }) => id === like.id) ?? modes.find((each) => each.energy === like.energy) ?? modes[0]
  const classes = { cleric: 0, paladin: 0, blackguard: 0, [turningClass]: level }
  const party = campaign.party.map((each) =>
    each.id === turnerId ? { ...each, turning: { ...each.turning, classes, energy } } : each,
  )
  return attemptUnder(rules, { ...campaign, party }, encounter, { turnerId, mode })?.attempt ?? null
}

/** By the level in the class, so that a change to who turns shows too. */
export function figuresTried(
  rules: Rules,
  like: Pick<ModeRule, 'id' | 'energy'>,
  tryOut: TryOut,
): LevelFigures {
  const attempt = attemptTried(rules, like, tryOut)
  return { level: tryOut.level, ...(attempt ? figuresOfAttempt(attempt) : { creatures: {}, hitDice: 0 }) }
}
