import type { RulesId, Rulings } from '../../model/rules'
import { rulingsInForce } from '../rulings'
import { standardText } from './standard'
import { streamlinedText } from './streamlined'
import { ours, section, type RuleTable, type Section } from './types'
import { unholyText } from './unholy'

const TEXTS: Record<RulesId, (rulings: Rulings) => Section[]> = {
  standard: standardText,
  unholy: unholyText,
  streamlined: streamlinedText,
}

const OTHER_ABILITIES = section(
  'Bonuses, domains and feats',
  'Of one named type, only the best bonus and the worst penalty count. Untyped and circumstance ones all add.',
  'An elemental domain turns the opposite element and rebukes its own, and the Plant domain rebukes plants. Each has 3 + Charisma uses a day of its own, and 4 more for each Extra Turning.',
  ours('Where the rule set has no rebuke, a domain affects all its kinds with the rule set’s own modes.'),
  'A divine feat spends uses without a roll. Where turning is prepared as a spell, the day’s uses are the number prepared.',
)

/** A rule set in plain words, under a table's own rulings. */
export function ruleText(rules: RulesId, chosen: Partial<Rulings>): Section[] {
  return [...TEXTS[rules](rulingsInForce(rules, chosen)), OTHER_ABILITIES]
}

export type { RuleTable, Section }
