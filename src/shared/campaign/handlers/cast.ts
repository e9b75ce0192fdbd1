import { levelsFor, whySpent } from '../../casting/prepare-cast'
import { wordResistance } from '../../casting/resistance-check'
import { resolveCast, type CastResult, type Reaching } from '../../casting/resolve-cast'
import { effectOfMagic } from '../../casting/spell-delivery'
import { wordBlow } from '../../combat/attacks/wording'
import { conditionLabel, dropConditions, effectNamed } from '../../combat/conditions'
import { creatureOf, creaturesWith, encounterOf, type Creature } from '../../combat/creatures'
import { wordSave } from '../../combat/saving-throw'
import { watchUpshots, type Upshot } from '../../combat/upshot'
import { trayOf, type Tray } from '../../dice/tray'
import type { Campaign } from '../../model/campaign'
import type { Encounter } from '../../model/encounter'
import { Refusal } from '../../refusal'
import type { CommandOf } from '../commands'
import { log, type Handlers } from './handler'
import { landImpact } from './impacts'
import { inflict } from './inflict'

export type CastPlan = Omit<CommandOf<'cast'>, 'type' | 'throws'>

export interface CastReport extends CastResult {
  upshots: Upshot[]
}

export const castHandlers = {
  cast(campaign, command) {
    playCast(campaign, command, trayOf(command.throws))
    const { label } = creatureOf(campaign, encounterOf(campaign, command.encounterId), command.casterId)
    return `${command.cast.magic.name.toLowerCase()} by ${label}`
  },
} satisfies Partial<Handlers>

/** Changes a draft. A preview throws the draft away. */
export function playCast(campaign: Campaign, plan: CastPlan, tray: Tray): CastReport {
  const encounter = encounterOf(campaign, plan.encounterId)
  const caster = creatureOf(campaign, encounter, plan.casterId)
  const { magic, casterLevel, dc, allowance, recharge } = plan.cast
  const shortage = whySpent(caster, plan.cast)
  if (shortage && !plan.allowAnyway) throw new Refusal(shortage)

  const result = resolveCast(campaign, encounter, plan, tray)
  const upshots = watchUpshots(creaturesWith(campaign, encounter, plan.targetIds))
  const { spent } = caster.vitals
  if (allowance) spent[allowance.key] = Math.min(allowance.most, (spent[allowance.key] ?? 0) + 1)
  if (caster.character && plan.dcIsTyped && dc !== null)
    caster.character.castingModifier = Math.max(0, dc - 10 - levelsFor(caster, magic).spellLevel)

  log(encounter, `${caster.label} ${wordCast(plan)}.`)
  for (const reaching of result.reached)
    landReaching(campaign, encounter, caster, reaching, magic.name.toLowerCase())
  // What a monster has running is the DM's secret.
  const timer = { kind: 'effect', secret: caster.monster !== null, insist: true }
  if (result.timer)
    inflict(campaign, encounter, [caster], {
      ...timer,
      effect: effectOfMagic(magic, casterLevel),
      span: result.timer.span,
    })
  if (recharge && result.recharge)
    inflict(campaign, encounter, [caster], {
      ...timer,
      effect: effectNamed(recharge.name),
      span: result.recharge.span,
    })
  return { ...result, upshots: upshots() }
}

function wordCast({ cast: { magic, casterLevel, again } }: CastPlan): string {
  const name = magic.name.toLowerCase()
  if (again) return `strikes again with ${name}`
  return magic.isSpell ? `casts ${name} at caster level ${casterLevel}` : `uses ${name}`
}

function landReaching(
  campaign: Campaign,
  encounter: Encounter,
  caster: Creature,
  reaching: Reaching,
  name: string,
): void {
  const { label, beyond, blow, resistance, firstSave, impact, cured } = reaching
  const target = creatureOf(campaign, encounter, reaching.targetId)
  if (beyond?.value === 'unaffected') log(encounter, `${label} is beyond the Hit Dice that ${name} affects.`)
  if (blow) log(encounter, `${caster.label} ${wordBlow(blow, label)}.`)
  if (resistance) {
    const does = resistance.verdict.value === 'resisted' ? 'resists' : 'fails to resist'
    log(encounter, `${label} ${does} ${name} (${wordResistance(resistance)}).`)
  }
  if (firstSave)
    log(
      encounter,
      `${label} ${firstSave.made ? 'sees through' : 'believes'} ${name} (${wordSave(firstSave)}).`,
    )
  for (const condition of dropConditions(target.vitals, ({ id }) => cured.some((each) => each.id === id)))
    log(encounter, `${conditionLabel(condition)} ends for ${label}.`)
  // The line above has named it, so plain damage need not.
  const plain = impact?.harm && !impact.save
  if (impact) landImpact(campaign, encounter, target, plain ? { ...impact, name: '' } : impact, caster)
}
