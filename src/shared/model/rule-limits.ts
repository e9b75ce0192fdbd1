/** The stated limits of a rule set. Passing one gets a quick refusal that names it. */
export const RULE_LIMITS = {
  fileBytes: 256 * 1024,
  ruleSets: 200,
  modes: 12,
  bands: 16,
  tests: 6,
  kinds: 50,
  formula: 200,
  text: 1000,
  sides: 100,
  /** The highest total that one formula's dice may be able to roll. */
  diceTotal: 2400,
} as const
