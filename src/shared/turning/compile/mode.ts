import type { Gate, ModeData } from '../../model/rule-set'
import { listed } from '../../text/format'
import { formulaOf, type Formula } from '../formula/formula'
import { CHECK_TERMS, TARGET_TERMS, TURNER_TERMS } from '../formula/terms'
import { kindsNamed } from '../kinds'
import { harms, inUsualOrder } from '../outcomes'
import type { GateRule, GreaterRule, ModeRule } from '../rule-set'
import { checkSideOutcome, compileBand, termsOfBands } from './band'
import type { RuleReader } from './reader'

/** The d20 may be written or left to be understood. */
function checkOf(text: string, reader: RuleReader): Formula {
  const { addends } = reader.formula('check', text, TURNER_TERMS, true)
  const [die, ...more] = addends.filter(({ sides }) => sides !== null)
  if (die && (die.sides !== 20 || die.value !== 1 || more.length > 0))
    reader.complain(
      'check',
      `“${(more[0] ?? die).text}” cannot be rolled here. A check is one d20, with whatever is added to it.`,
    )
  return formulaOf(
    text,
    addends.filter(({ sides }) => sides === null),
  )
}

function compileGate(gate: Gate, reader: RuleReader): GateRule {
  const check = checkOf(gate.check, reader)
  if (gate.kind === 'dispel') return { kind: gate.kind, check }
  if (gate.kind === 'dc')
    return { kind: gate.kind, check, dc: reader.formula('dc', gate.dc, [...TURNER_TERMS, ...TARGET_TERMS]) }
  reader.terms.add('weight')
  return {
    kind: gate.kind,
    check,
    reach: reader.formula('reach', gate.reach, [...TURNER_TERMS, ...CHECK_TERMS]),
  }
}

function compileGreater(
  mode: ModeData,
  given: NonNullable<ModeData['greater']>,
  reader: RuleReader,
): GreaterRule {
  if (given.outcome) checkSideOutcome(reader, 'outcome', given.outcome, mode)
  return {
    always: given.always ?? false,
    outcome: given.outcome ?? null,
    times: given.times ?? 1,
    undeadOnly: given.undeadOnly ?? false,
    adds: given.adds ? reader.formula('adds', given.adds, TURNER_TERMS) : null,
    ignoresResistance: given.ignoresResistance ?? false,
  }
}

function checkParts({ gate, save, amount, bands, greater }: ModeData, reader: RuleReader): void {
  const [first] = bands
  if (!first) reader.complain('bands', 'A mode needs at least one band, to say what it does.')
  if (save && amount?.as === 'healing') reader.at('save').complain('success', 'Nobody saves against healing.')
  if (save?.success === 'half' && amount?.as !== 'damage')
    reader.at('save').complain('success', 'A save halves only an amount that is dealt as damage.')
  const plain =
    bands.length === 1 && first?.outcome === 'bolstered' && !first.when?.length && !first.kinds?.length
  if (gate?.kind === 'bolster' && (save || amount || greater || !plain))
    reader.complain('gate', 'A bolstering has no save, amount or greater form, and one band, which bolsters.')
}

export function compileMode(mode: ModeData, reader: RuleReader): ModeRule {
  const { id, label, verb, energy } = mode
  checkParts(mode, reader)
  if (mode.noRoom) checkSideOutcome(reader, 'noRoom', mode.noRoom, mode)
  const gate = mode.gate ? compileGate(mode.gate, reader.at('gate')) : null
  const save = mode.save && {
    ...mode.save,
    dc: reader.at('save').formula('dc', mode.save.dc, termsOfBands(mode)),
    addsResistance: mode.save.addsResistance ?? false,
    kinds: mode.save.kinds?.length ? kindsNamed(mode.save.kinds) : null,
  }
  const amount = mode.amount && {
    as: mode.amount.as,
    formula: reader
      .at('amount')
      .formula('formula', mode.amount.formula, [...TURNER_TERMS, ...(gate ? CHECK_TERMS : [])], true),
    least: mode.amount.least ?? 0,
    lessResistance: mode.amount.as === 'damage' && (mode.amount.lessResistance ?? false),
    asEnergy: mode.amount.asEnergy ?? false,
  }
  const bands = mode.bands.map((band, index) => compileBand(band, mode, reader.at('bands', index)))
  const consequences = bands.flatMap((band) => [band, band.failedBadly ?? [], band.saved ?? []].flat())
  const outcomes = inUsualOrder(consequences.map(({ outcome }) => outcome)).filter(
    (outcome) => outcome !== 'unaffected',
  )
  return {
    id,
    label,
    verb,
    help: mode.help?.trim() || `Leaves creatures ${listed(outcomes, 'or') || 'as they were'}.`,
    energy,
    living: mode.living ?? false,
    helps: amount?.as === 'healing' || (amount?.as !== 'damage' && !outcomes.some(harms)),
    skips: mode.skips ?? null,
    excludes: mode.excludes ?? null,
    gate,
    save: save ?? null,
    amount: amount ?? null,
    bands,
    noRoom: mode.noRoom ?? 'unaffected',
    greater: mode.greater ? compileGreater(mode, mode.greater, reader.at('greater')) : null,
    levelInCheck: (gate?.check ?? save?.dc)?.terms.has('level') ?? true,
    terms: reader.terms,
    consequences,
  }
}
