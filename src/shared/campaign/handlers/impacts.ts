import { ruleOf } from '../../combat/conditions'
import { afresh, beingOf, beingsWith, named, type Being } from '../../combat/creatures'
import { roundsLeftReader } from '../../combat/durations'
import type { Delivery } from '../../combat/impacts/delivery'
import { resolveImpact, type Impact, type Suffered } from '../../combat/impacts/impact'
import { parseDeliveryLine } from '../../combat/impacts/line'
import { deliveryOfTrait } from '../../combat/impacts/traits'
import { wordSave } from '../../combat/saving-throw'
import { watchUpshots, type Upshot } from '../../combat/upshot'
import { trayOf, type Tray } from '../../dice/tray'
import type { Campaign } from '../../model/campaign'
import type { Encounter } from '../../model/encounter'
import { LIMITS } from '../../model/limits'
import { Refusal } from '../../refusal'
import { counted } from '../../text/format'
import type { CommandOf } from '../commands'
import { encounterOrNone, log, type Handlers } from './handler'
import { landHarm } from './harm'
import { inflict } from './inflict'
import { ending, pastHealing } from './wounds'

export type DeliveryPlan = Omit<CommandOf<'deliver'>, 'type' | 'throws'>

export const impactHandlers = {
  deliver(campaign, command) {
    const { impacts } = playDelivery(campaign, command, trayOf(command.throws))
    const harms = impacts.flatMap(({ harm }) => harm ?? [])
    const what =
      harms.length === 0
        ? command.as === 'temporary'
          ? 'temporary hit points for'
          : 'save of'
        : harms.every(({ healing }) => healing > 0)
          ? 'healing of'
          : 'damage to'
    const whom = named(beingsWith(campaign, encounterOrNone(campaign, command.encounterId), command.ids))
    return `${command.trait ? `${command.trait.name.toLowerCase()} on` : what} ${whom}`
  },
} satisfies Partial<Handlers>

/** Brings a typed line to each of its targets, in a draft. They share its dice, and each has its own save. */
export function playDelivery(
  campaign: Campaign,
  plan: DeliveryPlan,
  tray: Tray,
): { impacts: Impact[]; upshots: Upshot[] } {
  const { ids, halved = [], sourceId, trait } = plan
  const encounter = encounterOrNone(campaign, plan.encounterId)
  const delivery = deliveryOf(plan)
  const chosen = beingsWith(campaign, encounter, ids)
  const targets = delivery.healing ? chosen.filter(({ out }) => !out) : chosen
  if (targets.length === 0) throw pastHealing(chosen)
  const source = sourceId ? beingOf(campaign, encounter, sourceId) : undefined
  if (source && trait) log(encounter, `${source.label} uses ${trait.name.toLowerCase()}.`)

  const setting = { sharedKey: 'all', source, massiveDamage: campaign.massiveDamage }
  const upshots = watchUpshots(targets)
  const impacts = targets.map((target) => {
    const share = halved.includes(target.id) ? 0.5 : 1
    const impact = resolveImpact(target, { ...delivery, share }, tray, { ...setting, key: target.id })
    landImpact(campaign, encounter, target, impact, source)
    return impact
  })
  return { impacts, upshots: upshots() }
}

function deliveryOf({ line, as = 'damage', trait }: DeliveryPlan): Delivery {
  const typed = parseDeliveryLine(line, as)
  if ('error' in typed) throw new Refusal(typed.error)
  const known = trait && deliveryOfTrait(trait)
  const onSave = known?.onSave === 'later' ? 'later' : typed.value.onSave
  return { name: '', ...known, ...typed.value, onSave }
}

/** Applies what `resolveImpact` gave, and logs it. */
export function landImpact(
  campaign: Campaign,
  encounter: Encounter | null,
  target: Being,
  impact: Impact,
  source?: Being,
): void {
  const { name, reach, spared, save, harm, temporaryHp, suffered, slain, gains, dc } = impact
  const against = name ? ` against ${name.toLowerCase()}` : ''
  if (reach.value === 'unaffected')
    return log(
      encounter,
      `${target.label} is unaffected${name && ` by ${name.toLowerCase()}`}${spared ? `: ${spared}` : ''}.`,
    )

  const saves = save && `${save.made ? 'saves' : 'fails to save'}${against} (${wordSave(save)})`
  if (harm)
    landHarm(
      encounter,
      afresh(target),
      harm,
      saves ? `${saves} and` : name && `meets ${name.toLowerCase()} and`,
    )
  else if (saves) log(encounter, `${target.label} ${saves}.`)
  if (temporaryHp > target.vitals.temporary) {
    target.vitals.temporary = Math.min(LIMITS.hitPoints, temporaryHp)
    log(encounter, `${target.label} has ${counted(temporaryHp, 'temporary hit point')}.`)
  }
  if (slain) {
    const before = afresh(target)
    target.vitals.slain = true
    log(encounter, `${target.label} succumbs${name && ` to ${name.toLowerCase()}`}${ending(before)}.`)
  }
  for (const each of suffered) {
    const now = afresh(target)
    if (now.out || isOutlasted(campaign, now, each)) continue
    inflict(campaign, encounter, [now], {
      ...each.affliction,
      span: each.span,
      dc,
      insist: each.immunity === null,
    })
  }
  if (source && gains > 0) {
    source.vitals.temporary = Math.min(LIMITS.hitPoints, source.vitals.temporary + gains)
    log(encounter, `${source.label} gains ${counted(gains, 'temporary hit point')}.`)
  }
}

/** A second paralysis never shortens the first. */
function isOutlasted(campaign: Campaign, { vitals }: Being, { affliction, span }: Suffered): boolean {
  const { dose, rung } = ruleOf(affliction)
  if (dose || rung || affliction.effect || typeof span !== 'number') return false
  const roundsLeft = roundsLeftReader(campaign)
  return vitals.conditions.some(
    ({ kind, duration }) => kind === affliction.kind && (roundsLeft(duration) ?? Infinity) >= span,
  )
}
