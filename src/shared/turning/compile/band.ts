import type { Band, BandTest, Consequence, ModeData } from '../../model/rule-set'
import type { Outcome } from '../../model/rules'
import { capitalised } from '../../text/format'
import { multipleOfLevel, type Formula } from '../formula/formula'
import { CHECK_TERMS, TARGET_TERMS, TERMS, TURNER_TERMS, type Term } from '../formula/terms'
import { kindsNamed } from '../kinds'
import { lingers } from '../outcomes'
import type { BandRule, ConsequenceRule, TestRule } from '../rule-set'
import { RuleReader } from './reader'

/** What is known once a mode's check, if it has one, has met a creature. */
export function termsOfBands({ gate }: Pick<ModeData, 'gate'>): Term[] {
  return [
    ...TURNER_TERMS,
    ...TARGET_TERMS,
    ...(gate ? CHECK_TERMS : []),
    ...(gate?.kind === 'dc' ? (['margin'] as const) : []),
  ]
}

/** How an outcome ends where a rule set does not say. */
export function usualEnding(outcome: Outcome): Pick<Consequence, 'lasts' | 'approachEnds'> {
  if (!lingers(outcome)) return {}
  if (outcome === 'turned') return { lasts: '10', approachEnds: true }
  return { lasts: outcome === 'commanded' ? 'removed' : outcome === 'frightened' ? 'encounter' : '10' }
}

/** Why a mode cannot give an outcome, if it cannot. */
export function whyNotGiven(
  outcome: Outcome,
  { gate, amount }: Pick<ModeData, 'gate' | 'amount'>,
): string | null {
  if (outcome === 'damaged' && amount?.as !== 'damage')
    return 'A creature is damaged only where the amount is dealt as damage.'
  if (outcome === 'healed' && amount?.as !== 'healing')
    return 'A creature is healed only where the amount is healing.'
  if (outcome === 'bolstered' && gate?.kind !== 'bolster') return 'Only a bolstering bolsters.'
  return outcome === 'mist' ? 'Mist comes only of damage to a vampire.' : null
}

/** For an outcome that is named alone, and so cannot wait on the command limit. */
export function checkSideOutcome(reader: RuleReader, field: string, outcome: Outcome, mode: ModeData): void {
  const problem =
    outcome === 'commanded' ? 'Only a band’s own outcome can be commanded.' : whyNotGiven(outcome, mode)
  if (problem) reader.complain(field, problem)
}

export function compileConsequence(
  given: Consequence,
  mode: Pick<ModeData, 'gate' | 'save'> = {},
  reader: RuleReader = new RuleReader(),
): ConsequenceRule {
  const { outcome } = given
  const usual = usualEnding(outcome)
  if (usual.lasts === undefined)
    return { outcome, lasts: null, approachEnds: false, keepsAway: false, savesAgain: null, duty: null }
  const lasts = given.lasts ?? usual.lasts
  if (given.savesAgain && !mode.save)
    reader.complain('savesAgain', 'This mode has no save to roll again. Give it one.')
  return {
    outcome,
    lasts:
      lasts === 'encounter' || lasts === 'removed'
        ? lasts
        : reader.formula('lasts', lasts, termsOfBands(mode), true),
    approachEnds: given.approachEnds ?? usual.approachEnds ?? false,
    keepsAway: given.keepsAway ?? false,
    savesAgain: given.savesAgain ?? null,
    duty: given.duty?.trim() || null,
  }
}

function shapeOf({ term, is }: BandTest, { addends: [first, second, ...more] }: Formula): TestRule['shape'] {
  if (term !== 'weight' || first?.sign !== 1 || more.length > 0) return null
  const multiple = multipleOfLevel(first.value)
  if (!second) return is === 'at most' && multiple === 1 / 2 ? { kind: 'double' } : null
  if (multiple !== 1 || typeof second.value !== 'number') return null
  if (is === 'at most' && second.sign < 0) return { kind: 'far-below', gap: second.value }
  return is === 'at least' && second.sign > 0 ? { kind: 'far-above', gap: second.value } : null
}

function compileTest(test: BandTest, mode: ModeData, reader: RuleReader): TestRule {
  const terms = termsOfBands(mode)
  if (!terms.includes(test.term)) {
    const lack = test.term === 'margin' ? 'a check against a DC' : 'a check'
    reader.complain(
      'term',
      `${capitalised(TERMS[test.term].phrase)} comes of ${lack}, which this mode does not roll.`,
    )
  }
  reader.terms.add(test.term)
  const value = reader.formula('value', test.value, terms)
  return { ...test, value, shape: shapeOf(test, value) }
}

export function compileBand(band: Band, mode: ModeData, reader: RuleReader): BandRule {
  const terms = termsOfBands(mode)
  const { amount, gate, save } = mode
  const hitPoints = amount !== undefined && amount.as !== 'budget'
  const side = (field: 'saved' | 'failedBadly', given: Consequence): ConsequenceRule => {
    if (!save || save.success === 'later')
      reader.at(field).complain('outcome', 'This mode allows no save at first.')
    else checkSideOutcome(reader.at(field), 'outcome', given.outcome, mode)
    return compileConsequence(given, mode, reader.at(field))
  }

  const problem = whyNotGiven(band.outcome, mode)
  if (problem) reader.complain('outcome', problem)
  if ((band.gate ?? 'passed') !== 'passed' && gate?.kind !== 'table' && gate?.kind !== 'dc')
    reader.complain('gate', 'Only a check on the table, or against a DC, can be missed.')
  return {
    ...compileConsequence(band, mode, reader),
    gate: band.gate ?? 'passed',
    tests: (band.when ?? []).map((test, index) => compileTest(test, mode, reader.at('when', index))),
    kinds: band.kinds?.length ? kindsNamed(band.kinds) : null,
    cost: amount?.as === 'budget' ? reader.formula('cost', band.cost ?? 'weight', terms) : null,
    times: hitPoints ? (band.times ?? 1) : 0,
    plus: hitPoints && band.plus ? reader.formula('plus', band.plus, terms) : null,
    saved: band.saved ? side('saved', band.saved) : null,
    failedBadly: band.failedBadly
      ? { ...side('failedBadly', band.failedBadly), by: band.failedBadly.by }
      : null,
  }
}
