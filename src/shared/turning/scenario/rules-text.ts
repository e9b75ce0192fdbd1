import type { RuleSetData } from '../../model/rule-set'

export const RULES_FILE = { format: 'lychgate-rules', version: 1 } as const

export function rulesFileOf(data: RuleSetData): typeof RULES_FILE & RuleSetData {
  return { ...RULES_FILE, ...data }
}

/** The text of a rule set's file. */
export function rulesText(data: RuleSetData): string {
  return `${JSON.stringify(rulesFileOf(data), null, 2)}\n`
}
