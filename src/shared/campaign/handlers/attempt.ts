import type { Campaign } from '../../model/campaign'
import type { Encounter } from '../../model/encounter'
import type { RecordedOutcome } from '../../model/history'
import { Outcome } from '../../model/rules'
import { Refusal } from '../../refusal'
import { listed } from '../../text/format'
import {
  diceNeeded,
  effectOf,
  explain,
  modeOf,
  resolveAttempt,
  workingOf,
  type AttemptResult,
  type CreatureResult,
} from '../../turning'
import { toScenario } from '../../turning/scenario/write'
import { dropConditions, kindLeftBy } from '../../combat/conditions'
import { creaturesWith, encounterOf, type Creature } from '../../combat/creatures'
import { durationsFrom } from '../../combat/durations'
import { healthOf, isOut } from '../../combat/health'
import { takeId } from '../outbox'
import { prepareAttempt } from '../../turners/prepare-attempt'
import { log, readOnly, sentence, type Handlers } from './handler'
import { conditionFor } from './inflict'
import { wound } from './wounds'
import { enter } from './ledger'
import { refuseShortage } from './uses'

export const attemptHandlers = {
  attemptTurning(campaign, command) {
    const encounter = encounterOf(campaign, command.encounterId)
    const { attempt, turner, uses, obstacle, shortage } = prepareAttempt(
      readOnly(campaign),
      readOnly(encounter),
      command,
    )
    if (obstacle) throw new Refusal(obstacle)
    if ((command.mode ?? attempt.mode) !== attempt.mode || (command.pool ?? uses.pool) !== uses.pool) {
      throw new Refusal(`That way of turning is not open to ${turner.label}.`)
    }
    refuseShortage(shortage, command.allowAnyway)

    const { check, damage = null, saves = {} } = command.dice
    const result = resolveAttempt(attempt, { check, damage, saves })
    const overruled = new Map(Object.entries(command.overruled ?? {}))
    const rulings = result.swept.map((each) => ({
      id: each.id,
      ...finalOutcome(result, each, overruled.get(each.id)),
    }))
    const outcomes = rulings.map(({ id, ...outcome }) => outcome)
    enter(campaign, encounter, turner, {
      kind: 'attempt',
      pool: uses.pool,
      uses: 1,
      greater: result.greater,
      attempt: {
        rules: attempt.rules,
        mode: attempt.mode,
        level: result.level.value,
        d20: check,
        check: result.check.value,
        damageRoll: diceNeeded(attempt).damage && damage,
        working: workingOf(result).map(({ text }) => text),
        outcomes,
        scenario: JSON.stringify(toScenario(attempt, result.dice, `${turner.label} in ${encounter.name}`)),
      },
    })

    const how = `${result.greater ? ' with greater turning' : ''}, on a check of ${result.check.value}`
    log(
      encounter,
      `${turner.label} ${modeOf(attempt.rules, attempt.mode).verb} ${listed(attempt.turner.targets ?? [])}${how}.`,
    )
    for (const line of summaryOf(outcomes)) log(encounter, line)
    const affected = new Map(
      rulings.filter(({ outcome }) => outcome !== 'unaffected').map((each) => [each.id, each]),
    )
    const mark = marker(campaign, encounter, turner, result)
    for (const creature of creaturesWith(campaign, encounter, [...affected.keys()]))
      mark(creature, affected.get(creature.id)!)
    return `${turner.label}’s turning`
  },
} satisfies Partial<Handlers>

/** The engine's outcome, or the DM's in its place. */
function finalOutcome(
  result: AttemptResult,
  creature: CreatureResult,
  ruled: Outcome | undefined,
): RecordedOutcome {
  const { name: label, hitDice, outcome, damage } = creature
  const reason = explain(creature)
  if (!ruled || ruled === outcome) return { label, hitDice, outcome, reason, damage, overruled: false }
  const rolled = result.budget ? 0 : (result.damage?.value ?? 0)
  return {
    label,
    hitDice,
    outcome: ruled,
    reason: `The DM’s ruling. By the dice it was ${outcome}: ${reason}`,
    damage: ruled === 'damaged' ? damage || rolled : 0,
    overruled: true,
  }
}

/** Leaves each outcome of one attempt on its creature. */
function marker(
  campaign: Campaign,
  encounter: Encounter,
  turner: Creature,
  result: AttemptResult,
): (creature: Creature, ruling: RecordedOutcome) => void {
  const lasting = durationsFrom(encounter)
  return (creature, { outcome, damage }) => {
    const { vitals, monster, maxHp, hp } = creature
    if (outcome === 'freed') dropConditions(vitals, ({ kind }) => kind === 'turned')
    // One that the DM rules merely damaged is left standing.
    if (outcome === 'damaged')
      wound(creature, hp === null ? damage : Math.min(damage, Math.max(0, hp + vitals.temporary - 1)))
    if (outcome === 'destroyed') {
      wound(creature, damage)
      const health = healthOf(vitals, maxHp, monster)
      if (damage > 0 && health === 'mist') log(encounter, `${creature.label} turns to mist instead.`)
      else if (!isOut(health)) vitals.destroyed = true
    }

    const effect = effectOf(result.rules, outcome)
    const left = kindLeftBy(outcome)
    if (!effect || !left) return
    // Several turners can each have turned or frightened it, but it has one commander and one bolstering.
    const single = outcome === 'commanded' || outcome === 'bolstered'
    dropConditions(
      vitals,
      ({ kind, turning }) => kind === left && (single || turning?.turnerId === turner.id),
    )
    if (outcome === 'commanded') dropConditions(vitals, ({ kind }) => kind === 'rebuked')
    vitals.conditions.push({
      ...conditionFor(
        { kind: left, amount: outcome === 'bolstered' ? result.reach : null },
        takeId(campaign, 'condition'),
        lasting(effect.lasts.kind === 'rounds' ? effect.lasts.rounds : effect.lasts.kind),
      ),
      turning: { turnerId: turner.id, turnerName: turner.label, check: result.check.value },
    })
  }
}

/** "Ghoul 1 and Ghoul 2 are turned.": a sentence for each outcome that came up. */
function summaryOf(outcomes: readonly RecordedOutcome[]): string[] {
  const sentences = Outcome.exclude(['unaffected']).options.flatMap((outcome) => {
    const subjects = outcomes
      .filter((each) => each.outcome === outcome)
      .map(({ label, damage }) => ({ label: damage > 0 ? `${label} (${damage} damage)` : label }))
    return subjects.length > 0 ? [`${sentence(subjects, 'is', 'are')} ${outcome}.`] : []
  })
  return sentences.length > 0 ? sentences : ['Nothing is affected.']
}
