import type { Mode, RulesId } from '../../model/rules'
import { Refusal } from '../../refusal'
import { listed } from '../../text/format'
import type { ModeRule, RuleSet } from '../rule-set'
import { standard } from './standard'
import { streamlined } from './streamlined'
import { unholy } from './unholy'

const BY_ID: Record<RulesId, RuleSet> = { standard, unholy, streamlined }

export const RULE_SETS: readonly RuleSet[] = Object.values(BY_ID)

export function ruleSetOf(id: RulesId): RuleSet {
  return BY_ID[id]
}

export function modeOf(rules: RulesId, mode: Mode): ModeRule {
  const { modes } = ruleSetOf(rules)
  const rule = modes.find(({ id }) => id === mode)
  if (rule) return rule
  const own = modes.map(({ id }) => `"${id}"`)
  throw new Refusal(`"${mode}" is not a mode of the ${rules} rules, which have ${listed(own)}.`)
}
