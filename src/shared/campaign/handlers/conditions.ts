import { Refusal } from '../../refusal'
import type { Condition, Span } from '../../model/vitals'
import { counted, listed } from '../../text/format'
import { conditionLabel, conditionNamed, dropConditions } from '../../combat/conditions'
import { beingOf, beingsWith, creatureOf, encounterOf, named, type Being } from '../../combat/creatures'
import { durationsFrom } from '../../combat/durations'
import { takeId } from '../outbox'
import { assignGiven, encounterOrNone, log, type Handlers } from './handler'
import { dismissFreeServants } from './servants'

export const conditionHandlers = {
  addCondition(campaign, { encounterId, ids, name: typed, span, amount, secret = false }) {
    const encounter = encounterOrNone(campaign, encounterId)
    const targets = beingsWith(campaign, encounter, ids)
    const known = conditionNamed(typed)
    const name = known?.name ?? typed
    const duration = durationsFrom(encounter)(span)
    const condition = { name, amount: amount ?? (known?.amount ? 1 : null), secret, turning: null }
    for (const { vitals } of targets) {
      // Doses with an amount add up, and each runs its own course. Any other starts afresh.
      if (!known?.amount) dropConditions(vitals, (each) => each.name === name && !each.turning)
      vitals.conditions.push({ ...condition, id: takeId(campaign, 'condition'), duration: { ...duration } })
    }
    const label = conditionLabel({ ...condition, id: '', duration })
    log(encounter, `${label} begins for ${listed(targets.map((each) => each.label))}, ${spanText(span)}.`)
    return `${label.toLowerCase()} on ${named(targets)}`
  },

  editCondition(campaign, { encounterId, id, conditionId, span, amount, secret }) {
    const encounter = encounterOrNone(campaign, encounterId)
    const target = beingOf(campaign, encounter, id)
    const condition = conditionWith(target, conditionId)
    assignGiven(condition, {
      amount,
      secret,
      duration: span && durationsFrom(encounter)(span),
    } as Partial<Condition>)
    const label = conditionLabel(condition)
    if (span) log(encounter, `${label} on ${target.label} now lasts ${spanText(span)}.`)
    else if (amount) log(encounter, `${target.label} now has ${label.toLowerCase()}.`)
    return `change ${label.toLowerCase()} on ${target.label}`
  },

  removeCondition(campaign, { encounterId, id, conditionId }) {
    const encounter = encounterOrNone(campaign, encounterId)
    const target = beingOf(campaign, encounter, id)
    const label = conditionLabel(conditionWith(target, conditionId))
    dropConditions(target.vitals, (condition) => condition.id === conditionId)
    dismissFreeServants(campaign)
    log(encounter, `${label} ends for ${target.label}.`)
    return `end ${label.toLowerCase()} on ${target.label}`
  },

  logRoll(campaign, { encounterId, id, text }) {
    const encounter = encounterOf(campaign, encounterId)
    log(encounter, text)
    return `roll for ${creatureOf(campaign, encounter, id).label}`
  },
} satisfies Partial<Handlers>

function conditionWith({ vitals, label }: Being, id: string): Condition {
  const condition = vitals.conditions.find((each) => each.id === id)
  if (!condition) throw new Refusal(`That condition has already ended for ${label}.`)
  return condition
}

function spanText(span: Span): string {
  if (span === 'lasting') return 'until it is removed'
  return span === 'encounter' ? 'for the encounter' : `for ${counted(span, 'round')}`
}
