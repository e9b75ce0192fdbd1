import { creatureOf, type Attempt } from '../attempt'
import { ruleSetOf } from '../rule-sets'
import { entriesOf, type Chances } from './chance'
import { oddsOf } from './odds'

/** The turning levels, and the Hit Dice, that a comparison covers. */
export const ONE_TO_TWENTY = Array.from({ length: 20 }, (_, index) => index + 1)
const AVERAGE_D12 = 6.5

/** The same attempt by the same turner, at another turning level. */
export function atLevel(attempt: Attempt, level: number): Attempt {
  const { turner, rules } = attempt
  return {
    ...attempt,
    turner: {
      ...turner,
      classes: { cleric: level, paladin: 0, blackguard: 0 },
      improvedTurning: turner.improvedTurning && ruleSetOf(rules).improvedTurning === 'check',
      bonuses: { ...turner.bonuses, level: [] },
    },
  }
}

export interface LevelFigures {
  level: number
  /** The expected number of creatures with each outcome but `unaffected`. */
  creatures: Chances
  hitDice: number
}

export function figuresAtLevel(attempt: Attempt, level: number): LevelFigures {
  const odds = oddsOf(atLevel(attempt, level))
  const creatures: Chances = {}
  for (const [outcome, chance] of odds.creatures.flatMap((each) => entriesOf(each.odds)))
    if (outcome !== 'unaffected') creatures[outcome] = (creatures[outcome] ?? 0) + chance
  return { level, creatures, hitDice: odds.group.expectedHitDice }
}

export interface HeatCell {
  level: number
  hitDice: number
  odds: Chances
}

/** The odds against one creature of each size, alone, with no turn resistance and an undead's average hit points. */
export function heatAtLevel(attempt: Attempt, level: number): HeatCell[] {
  const levelled = atLevel(attempt, level)
  const turner = { ...levelled.turner, commanded: 0, targets: ['undead'] }
  return ONE_TO_TWENTY.map((hitDice) => {
    // It is turned, so that a dispel has something to work on, and not skipped, so that other modes do.
    const hp = Math.floor(hitDice * AVERAGE_D12)
    const creatures = [creatureOf({ id: 'lone', hitDice, hp, conditions: ['turned'] })]
    return {
      level,
      hitDice,
      odds: oddsOf({ ...levelled, turner, creatures, skipAffected: false }).creatures[0]!.odds,
    }
  })
}
