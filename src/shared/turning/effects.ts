import type { Outcome, RulesId } from '../model/rules'
import { ruleSetOf } from './rule-sets'

/** The turner frees a turned creature by approaching to within this many feet. */
export const APPROACH_FEET = 10
/** On the attacks, damage and saves of the weakened. */
export const WEAKENED_PENALTY = -2
/** Dealt by the holy symbol to a creature that it has frightened. */
export const SYMBOL_TOUCH_DICE = '1d4'

/** What an outcome leaves on a creature. */
export interface OutcomeEffect {
  lasts: { kind: 'rounds'; rounds: number } | { kind: 'encounter' } | { kind: 'lasting' }
  /** What the creature must do on its turn, in one line. */
  duty: string
  endsOnApproach: boolean
}

/** Null for an outcome that leaves nothing behind: destroyed, damaged, freed or unaffected. */
export function effectOf(
  rules: RulesId,
  outcome: Outcome,
  turner: string = 'the turner',
): OutcomeEffect | null {
  const effect = (
    duty: string,
    lasts: OutcomeEffect['lasts'] = { kind: 'rounds', rounds: 10 },
  ): OutcomeEffect => ({
    lasts,
    duty,
    endsOnApproach: outcome === 'turned',
  })
  switch (outcome) {
    case 'turned':
      return effect(ruleSetOf(rules).turnedDuty(turner))
    case 'rebuked':
      return effect('Cowers: it takes no action, loses its Dexterity bonus, and attacks on it gain +2.')
    case 'commanded':
      return effect(`Obeys ${turner}, for whom an order is a standard action.`, { kind: 'lasting' })
    case 'frightened':
      return effect(
        `Keeps clear of the holy symbol of ${turner}, whom it attacks only if nothing else would stop its touch.`,
        { kind: 'encounter' },
      )
    case 'weakened':
      return effect('Acts freely, at −2 on attacks, damage and saves.')
    case 'exposed':
      return effect('Acts freely, but is open to critical hits and sneak attacks.')
    case 'bolstered':
      return effect('Acts freely, and counts as more Hit Dice against turning.')
    default:
      return null
  }
}
