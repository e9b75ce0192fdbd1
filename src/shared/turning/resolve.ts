import { Refusal } from '../refusal'
import type { Attempt, AttemptDice, Creature } from './attempt'
import { diceOfSetup, diceProblems, saveFace } from './dice'
import { amountOf } from './figures'
import type { Reason } from './reasons'
import type { AttemptResult, Budget, CreatureResult } from './result'
import type { Verdict } from './rule-set'
import { makesSave, saveDcOf } from './saves'
import { rollOf, setUp, type Setup } from './setup'
import { sweep, type Step } from './sweep'
import { atLeast, totalOf } from '../combat/totals'

/** Plays one attempt. Refuses a turner who cannot turn, and dice that are missing or impossible. */
export function resolveAttempt(attempt: Attempt, dice: AttemptDice): AttemptResult {
  const setup = setUp(attempt)
  const { mode, damage, candidates } = setup
  const needed = diceOfSetup(setup)
  const [problem] = diceProblems(needed, dice)
  if (problem) throw new Refusal(problem.message)
  if (needed.damage && dice.damage === null)
    throw new Refusal(`The ${needed.damage.label} has not been rolled.`)

  const roll = rollOf(setup, dice.check)
  const rolled = { label: `on ${needed.damage?.label}`, value: needed.damage ? dice.damage! : 0 }
  const amount = amountOf(damage, rolled.value)
  const verdicts = candidates.map((creature) => mode.decide(creature, roll))
  const swept: CreatureResult[] = []
  sweep(setup, verdicts, amount, (step) => {
    const creature = candidates[step.index]!
    const result = resultOfStep(setup, creature, verdicts[step.index]!, step)
    const dc = step.outcome === 'unaffected' ? null : saveDcOf(setup.ruleSet, creature, roll)
    swept.push(dc === null ? result : afterSave(result, creature, dc, dice))
  })
  for (const { creature, reason } of setup.excluded) swept.push(untouched(creature, [reason]))

  const byId = new Map(swept.map((result) => [result.id, result]))
  return {
    rules: attempt.rules,
    mode: mode.id,
    greater: setup.greater,
    dice,
    level: setup.level,
    check: totalOf([{ label: 'on the d20', value: dice.check }, ...setup.checkBonus.parts]),
    reach: mode.reach?.(roll) ?? null,
    damage: damage && atLeast(damage.least, totalOf([rolled, ...damage.bonus.parts])),
    budget: damage?.kind === 'budget' ? budgetOf(amount, swept) : null,
    creatures: attempt.creatures.map(({ id }) => byId.get(id)!),
    swept,
  }
}

function untouched({ id, name, hitDice }: Creature, reasons: Reason[]): CreatureResult {
  return {
    id,
    name,
    hitDice,
    candidate: false,
    outcome: 'unaffected',
    reasons,
    paid: 0,
    damage: 0,
    save: null,
  }
}

function resultOfStep(setup: Setup, creature: Creature, verdict: Verdict, step: Step): CreatureResult {
  const result = untouched(creature, reasonsOfStep(setup, creature, verdict, step))
  const paid = step.fate === 'unpaid' || step.fate === 'budget-lost' ? 0 : verdict.cost
  return { ...result, candidate: true, outcome: step.outcome, damage: step.damage, paid }
}

function reasonsOfStep({ level }: Setup, { hp }: Creature, { reasons, cost }: Verdict, step: Step): Reason[] {
  const { fate, damage, left, commanded } = step
  if (fate === 'stands') return damage > 0 ? [...reasons, { kind: 'hit-points', damage, hp }] : reasons
  if (fate === 'command-full') return [...reasons, { kind: fate, commanded, limit: level.value }]
  // Of one that went unpaid, only the first reason matters: the rest say what it would have suffered.
  const unpaid: Reason[] = [reasons[0]!, fate === 'unpaid' ? { kind: fate, cost, left } : { kind: fate }]
  return step.outcome === 'unaffected' ? unpaid : [...unpaid, { kind: 'overflow' }]
}

/** Whatever was paid for one that saves stays spent. */
function afterSave(
  result: CreatureResult,
  creature: Creature,
  dc: number,
  dice: AttemptDice,
): CreatureResult {
  const face = saveFace(dice, creature.id)
  if (face === null) throw new Refusal(`The Will save of ${creature.name} has not been rolled.`)
  const save = { dc, face, total: face + creature.will, saved: makesSave(face, creature.will, dc) }
  const rolled: CreatureResult = { ...result, save, reasons: [...result.reasons, { kind: 'save', ...save }] }
  return save.saved ? { ...rolled, outcome: 'unaffected', damage: 0 } : rolled
}

function budgetOf(total: number, swept: readonly CreatureResult[]): Budget {
  const payments = swept
    .filter(({ paid }) => paid > 0)
    .map(({ id, name, paid, outcome }) => ({ id, name, cost: paid, outcome }))
  return { total, spent: payments.reduce((sum, { cost }) => sum + cost, 0), payments }
}
