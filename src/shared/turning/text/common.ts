import type { Rulings } from '../../model/rules'
import { APPROACH_FEET } from '../effects'
import type { RuleSet } from '../rule-set'
import { optionOf } from '../rulings'
import { TURNING_RANGE } from '../setup'
import { ours, section, type Point, type Section } from './types'

export const DC =
  'A creature’s DC is 10 + its Hit Dice, rounded down, + its turn resistance. One check serves for the whole group.'

export function whoTurns({ improvedTurning }: RuleSet, ...uses: (string | Point)[]): Section {
  return section(
    'Who turns, and how often',
    `The turning level is the cleric’s level, the paladin’s less 3, or the blackguard’s less 2. Improved Turning adds 1 to the ${improvedTurning}.`,
    ours('A character with several of these classes adds them together.'),
    ...uses,
    'An attempt is a standard action, made with the holy symbol. It provokes no attack of opportunity.',
  )
}

export function whoIsReached(whom: string, rulings: Rulings): Section {
  return section(
    'Whom it reaches',
    `${whom} within ${TURNING_RANGE} ft, unless immune or behind total cover. ${optionOf('concealment', rulings).meaning}`,
    'Deities and their avatars are never affected.',
    'The turner may skip those who are already under the effect.',
  )
}

export function spending(rulings: Rulings): string {
  return `Spend the budget on the nearest first, and on the weaker of two equally near. One that the check cannot affect costs nothing; any other costs its weight. ${optionOf('leftover', rulings).meaning}`
}

export function turned(does: string): string {
  return `The turned ${does} for 10 rounds, or cower if they cannot. The turner frees one by coming within ${APPROACH_FEET} ft of it; already standing that near does not.`
}
