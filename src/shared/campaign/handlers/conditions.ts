import { buffNamed, effectOfBuff } from '../../combat/buffs'
import { immunityTo } from '../../combat/immunity'
import { wordSpan } from '../../combat/spans'
import type { Campaign } from '../../model/campaign'
import { LIMITS } from '../../model/limits'
import { Refusal } from '../../refusal'
import type { Condition } from '../../model/vitals'
import { conditionLabel, conditionNamed, dropConditions, type Affliction } from '../../combat/conditions'
import { beingOf, beingsWith, encounterOf, named, type Being } from '../../combat/creatures'
import { durationsFrom } from '../../combat/durations'
import { assignGiven, encounterOrNone, log, plain, sentence, type Handlers } from './handler'
import { inflict, succumb } from './inflict'
import { dismissFreeServants } from './servants'

export const conditionHandlers = {
  addCondition(campaign, { encounterId, ids, name, effect, remember, ...how }) {
    const encounter = encounterOrNone(campaign, encounterId)
    const targets = beingsWith(campaign, encounter, ids)
    const what = effect ? { kind: 'effect', effect } : meaningOf(name)
    const taken = inflict(campaign, encounter, targets, { ...what, ...how })
    if (taken.length === 0)
      throw new Refusal(`${sentence(targets, 'is', 'are')} immune to ${immunityTo(targets[0]!, what)}.`)
    if (effect && remember) {
      forget(campaign, effect.name)
      campaign.effects = [{ ...plain(effect), ...remember }, ...campaign.effects].slice(0, LIMITS.effects)
    }
    return `${conditionLabel({ ...what, amount: how.amount }).toLowerCase()} on ${named(taken)}`
  },

  forgetEffect(campaign, { name }) {
    forget(campaign, name)
    return `forget ${name}`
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
    if (span) log(encounter, `${label} on ${target.label} now lasts ${wordSpan(span)}.`)
    else if (amount) log(encounter, `${target.label} now has ${label.toLowerCase()}.`)
    succumb(encounter, target)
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

  logRoll(campaign, { encounterId, text }) {
    log(encounterOf(campaign, encounterId), text)
    return 'a roll'
  },
} satisfies Partial<Handlers>

function meaningOf(name: string): Affliction {
  const known = conditionNamed(name)
  const buff = known.effect && buffNamed(name)
  return buff ? { ...known, effect: effectOfBuff(buff, buff.casterLevel) } : known
}

function forget(campaign: Campaign, name: string): void {
  campaign.effects = campaign.effects.filter((each) => each.name.toLowerCase() !== name.toLowerCase())
}

function conditionWith({ vitals, label }: Being, id: string): Condition {
  const condition = vitals.conditions.find((each) => each.id === id)
  if (!condition) throw new Refusal(`That condition has already ended for ${label}.`)
  return condition
}
