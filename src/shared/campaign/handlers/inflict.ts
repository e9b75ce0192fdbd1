import { CONDITION_KINDS, CONDITION_RULES } from '../../combat/condition-kinds'
import { conditionLabel, dropConditions, ruleOf, type Affliction } from '../../combat/conditions'
import { afresh, type Being } from '../../combat/creatures'
import { durationsFrom, roundsLeftReader } from '../../combat/durations'
import { isGrave } from '../../combat/health'
import { immunityTo } from '../../combat/immunity'
import { isDrainedOfLife } from '../../combat/scores'
import { wordSpan } from '../../combat/spans'
import type { Campaign } from '../../model/campaign'
import type { Encounter } from '../../model/encounter'
import { LIMITS } from '../../model/limits'
import type { Condition, Duration, Span } from '../../model/vitals'
import { listedByKind } from '../../text/horde'
import { takeId } from '../outbox'
import { log, plain } from './handler'

export interface Infliction extends Affliction {
  span: Span
  secret?: boolean
  /** Of the save against each negative level, a day later. */
  dc?: number | null
  /** The DM puts it even on the immune. */
  insist?: boolean
}

/** Puts a condition on each of these who is not immune, logs it, and returns those who took it. */
export function inflict(
  campaign: Campaign,
  encounter: Encounter | null,
  targets: readonly Being[],
  infliction: Infliction,
): Being[] {
  const { span, insist } = infliction
  const taking = targets.filter((target) => {
    const immunity = !insist && immunityTo(target, infliction)
    if (immunity) log(encounter, `${target.label} is immune to ${immunity}.`)
    return !immunity
  })
  if (taking.length === 0) return []
  const duration = durationsFrom(encounter)(span)
  const label = conditionLabel(conditionFor(infliction, '', duration))
  log(encounter, `${label} begins for ${listedByKind(taking.map((each) => each.label))}, ${wordSpan(span)}.`)
  for (const target of taking) {
    const borne = bear(campaign, target, conditionFor(infliction, takeId(campaign, 'condition'), duration))
    if (conditionLabel(borne) !== label)
      log(encounter, `That comes to ${conditionLabel(borne).toLowerCase()} for ${target.label}.`)
    succumb(encounter, target)
  }
  return taking
}

/** Settles what a change to its conditions has done to it. A death is written down, so that no ending undoes it. */
export function succumb(encounter: Encounter | null, before: Being): void {
  if (before.out) return
  if (isDrainedOfLife(before) || afresh(before).health === 'dead') before.vitals.slain = true
  const { health } = afresh(before)
  if (health !== before.health && isGrave(health))
    log(encounter, `${before.label} ${health === 'mist' ? 'turns to' : 'is'} ${health}.`)
}

/** A condition that no turning caused. It shares nothing with what it is made from. */
export function conditionFor(what: Omit<Infliction, 'span'>, id: string, duration: Duration): Condition {
  const { kind, effect = null, ability = null, secret = false, dc } = what
  const amount = what.amount ?? (ruleOf(what).dose ? 1 : null)
  const dcs = dc && kind === 'negative levels' ? Array<number>(amount ?? 1).fill(dc) : []
  return plain({ id, kind, effect, amount, ability, dcs, duration, secret, turning: null, cornered: false })
}

/** Returns the condition that it then bears, which a dose or a degree of fear may have raised. */
function bear(campaign: Campaign, { vitals }: Being, added: Condition): Condition {
  const { dose, rung, family } = ruleOf(added)
  const roundsLeft = roundsLeftReader(campaign)
  const length = ({ duration }: Condition): number =>
    roundsLeft(duration) ?? LIMITS.rounds + (duration.kind === 'lasting' ? 2 : 1)
  const kin = vitals.conditions.filter((each) => !each.turning && ruleOf(each).family === family)

  if (dose) {
    const same = kin.find((each) => each.ability === added.ability && length(each) === length(added))
    if (same) {
      same.amount = Math.min(LIMITS.doses, (same.amount ?? 1) + added.amount!)
      same.dcs = [...same.dcs, ...added.dcs].slice(0, same.amount)
      return same
    }
  } else if (rung && kin.length > 0) {
    const worst = kin.reduce((one, other) => (ruleOf(other).rung! > ruleOf(one).rung! ? other : one))
    const [shorter, longer] = length(worst) <= length(added) ? [worst, added] : [added, worst]
    // The two make a worse degree while both last, and the longer then goes on alone.
    const climbed = { ...plain(shorter), kind: degreeOf(family, ruleOf(worst).rung! + rung) }
    dropConditions(vitals, (each) => each === worst)
    vitals.conditions.push(...(length(longer) > length(shorter) ? [plain(longer)] : []), climbed)
    return climbed
  } else {
    // The same again starts afresh, unless it is another strength of one spell.
    const twin = (each: Condition): boolean =>
      each.kind === added.kind &&
      JSON.stringify(each.effect?.bonuses) === JSON.stringify(added.effect?.bonuses)
    dropConditions(vitals, (each) => kin.includes(each) && twin(each))
  }
  vitals.conditions.push(added)
  return added
}

/** The highest of a family that is at or below this rung. */
function degreeOf(family: string, rung: number): string {
  return CONDITION_KINDS.filter((kind) => CONDITION_RULES[kind].family === family)
    .sort((a, b) => CONDITION_RULES[b].rung! - CONDITION_RULES[a].rung!)
    .find((kind) => CONDITION_RULES[kind].rung! <= rung)!
}
