import { atLeast, totalOf } from '../combat/totals'
import type { Outcome } from '../model/rules'
import { Refusal } from '../refusal'
import { capitalised } from '../text/format'
import type { Attempt, AttemptDice, Target } from './attempt'
import { diceOfSetup, diceProblems, faceIn } from './dice'
import { endingOf } from './effects'
import { amountPartsOf, sharedSaveDc } from './figures'
import type { Reason, RolledSave } from './reasons'
import type { AttemptResult, Budget, TargetResult } from './result'
import { getsSave, resistanceToDamage, saveBonusAgainst, saveResultOf, type TurningSaveResult } from './saves'
import { setUp, type Setup } from './setup'
import { strikeOf } from './strike'
import { sweep, type SweepStep } from './sweep'
import { reasonsOfVerdict, scopeOfCheck, verdictOf, type Decision } from './verdict'

/** An attempt whose dice have fallen. */
interface Thrown {
  setup: Setup
  dice: AttemptDice
  amount: number
}

/**
 * Plays one attempt. `overruled` holds the DM's outcomes, by creature, in place of the rule's.
 * Refuses a turner who cannot turn, and dice that are missing or impossible.
 */
export function resolveAttempt(
  attempt: Attempt,
  given: AttemptDice,
  overruled: Readonly<Record<string, Outcome>> = {},
): AttemptResult {
  const setup = setUp(attempt)
  const { mode, candidates } = setup
  const { gate } = mode
  const dice = { ...given, check: gate && given.check }
  const amount = amountThrown(setup, dice)
  const thrown = { setup, dice, amount: amount?.value ?? 0 }

  const verdicts = candidates.map((target) => verdictOf(setup, target, dice.check))
  const byRule: [Target, TargetResult][] = []
  sweep(setup, verdicts, thrown.amount, (step) => {
    const target = candidates[step.index]!
    byRule.push([target, resultOfStep(thrown, target, verdicts[step.index]!, step)])
  })
  for (const { creature, reason } of setup.excluded) byRule.push([creature, untouched(creature, [reason])])

  const rulings = new Map(Object.entries(overruled))
  const swept = byRule.map(([target, result]) => overrule(thrown, target, result, rulings.get(target.id)))
  const byId = new Map(swept.map((result) => [result.id, result]))
  return {
    mode: mode.id,
    greater: setup.greater,
    dice,
    level: setup.level,
    check: gate && totalOf([{ label: 'on the d20', value: dice.check! }, ...setup.checkBonus.parts]),
    saveDc: sharedSaveDc(setup.ruleSet, mode, attempt.turner),
    reach: gate && 'reach' in gate ? gate.reach.whole(scopeOfCheck(setup, dice.check)) : null,
    amount,
    budget: amount?.as === 'budget' ? budgetOf(amount.value, swept) : null,
    creatures: attempt.creatures.map(({ id }) => byId.get(id)!),
    swept,
  }
}

function amountThrown(setup: Setup, dice: AttemptDice): AttemptResult['amount'] {
  const needed = diceOfSetup(setup)
  const [problem] = diceProblems(needed, dice)
  if (problem) throw new Refusal(problem.message)
  if (needed.check && dice.check === null) throw new Refusal('The d20 has not been rolled.')
  if (needed.damage && dice.damage === null)
    throw new Refusal(`The ${needed.damage.label} has not been rolled.`)
  const unrolled = needed.rounds.find(({ label }) => faceIn(dice.rounds, label) === null)
  if (unrolled) throw new Refusal(`The ${unrolled.label} for rounds has not been rolled.`)

  const { amount } = setup
  if (!amount) return null
  const rolled = { label: `on ${needed.damage?.label}`, value: needed.damage ? dice.damage! : 0 }
  const parts = amountPartsOf(amount, scopeOfCheck(setup, dice.check))
  return { ...atLeast(amount.least, totalOf([rolled, ...parts])), as: amount.as }
}

function untouched({ id, name, hitDice }: Target, reasons: Reason[]): TargetResult {
  const nothing = { byRule: null, paid: 0, damage: 0, healing: 0, save: null, ending: null }
  return { id, name, hitDice, candidate: false, outcome: 'unaffected', reasons, ...nothing }
}

function resultOfStep(
  { setup, dice, amount }: Thrown,
  target: Target,
  verdict: Decision,
  step: SweepStep,
): TargetResult {
  const reasons = reasonsOfStep(setup, reasonsOfVerdict(setup, target, dice.check, verdict), verdict, step)
  const paid = step.fate === 'unpaid' || step.fate === 'budget-lost' ? 0 : verdict.cost
  const result = { ...untouched(target, reasons), candidate: true, paid }
  if (step.outcome === 'unaffected')
    return { ...result, reasons: reasons.length ? reasons : [{ kind: 'no-band' }] }

  // Whatever was paid for one that saves stays spent.
  const [save, how] = getsSave(setup, target)
    ? rollSave(setup, target, verdict, dice)
    : [null, 'failed' as const]
  const { outcome, points } = strikeOf(setup, target, verdict, step.outcome, amount, how)
  const band = verdict.band!
  const consequence = how === 'made' ? band.saved : how === 'badly' ? band.failedBadly : band
  const ending = endingOf(setup, target, dice, outcome, consequence)
  const as = setup.amount?.as
  const halved = how === 'made' && setup.mode.save!.success === 'half'
  const struck = as === 'damage' && (points > 0 || halved || (how !== 'made' && step.outcome === 'damaged'))

  if (save) reasons.push({ kind: 'save', ...save })
  if (how === 'badly') reasons.push({ kind: 'failed-badly', by: band.failedBadly!.by })
  if (struck)
    reasons.push({
      kind: 'hit-points',
      damage: points,
      hp: target.hp,
      halved,
      resisted: resistanceToDamage(setup, target),
    })
  if (as === 'healing') reasons.push({ kind: 'healing', healing: points })
  if (reasons.length === 0) reasons.push({ kind: 'in-range' })
  if (ending?.varies) reasons.push({ kind: 'rounds', rounds: ending.lasts as number })
  return { ...result, outcome, save, ending, [as === 'healing' ? 'healing' : 'damage']: points }
}

function reasonsOfStep(
  { commandLimit }: Setup,
  reasons: Reason[],
  { cost }: Decision,
  step: SweepStep,
): Reason[] {
  const { fate, left, commanded } = step
  if (fate === 'stands') return reasons
  if (fate === 'command-full') return [...reasons, { kind: fate, commanded, limit: commandLimit }]
  // Of one that went unpaid, only the first reason matters: the rest say what it would have suffered.
  const unpaid: Reason[] = [
    ...reasons.slice(0, 1),
    fate === 'unpaid' ? { kind: fate, cost, left } : { kind: fate },
  ]
  return step.outcome === 'unaffected' ? unpaid : [...unpaid, { kind: 'overflow' }]
}

function rollSave(
  setup: Setup,
  target: Target,
  verdict: Decision,
  dice: AttemptDice,
): [RolledSave, TurningSaveResult] {
  const save = setup.mode.save!.kind
  const face = faceIn(dice.saves, target.id)
  if (face === null) throw new Refusal(`The ${capitalised(save)} save of ${target.name} has not been rolled.`)
  const bonus = saveBonusAgainst(setup, target)
  const how = saveResultOf(verdict, face, bonus)
  return [{ save, dc: verdict.saveDc!, face, total: face + bonus, saved: how === 'made' }, how]
}

function overrule(
  { setup, dice, amount }: Thrown,
  target: Target,
  result: TargetResult,
  outcome: Outcome | undefined,
): TargetResult {
  if (outcome === undefined || outcome === result.outcome) return result
  const rolled = setup.amount?.as === 'budget' ? 0 : amount
  return {
    ...result,
    outcome,
    byRule: result.outcome,
    damage: outcome === 'damaged' ? result.damage || rolled : 0,
    healing: outcome === 'healed' ? result.healing || rolled : 0,
    ending: endingOf(setup, target, dice, outcome),
  }
}

function budgetOf(total: number, swept: readonly TargetResult[]): Budget {
  const payments = swept
    .filter(({ paid }) => paid > 0)
    .map(({ id, name, paid, outcome }) => ({ id, name, cost: paid, outcome }))
  return { total, spent: payments.reduce((sum, { cost }) => sum + cost, 0), payments }
}
