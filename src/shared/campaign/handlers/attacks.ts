import { calledStroke, resolveBlow, strokeOf, type Blow, type Stroke } from '../../combat/attacks/blow'
import { hasRoutine, isDown } from '../../combat/attacks/parties'
import { placementOf } from '../../combat/attacks/placement'
import { routinesOf, swingsOf } from '../../combat/attacks/routines'
import { wordBlow } from '../../combat/attacks/wording'
import { CIRCUMSTANCES, type Circumstance } from '../../combat/circumstances'
import { creatureOf, creaturesWith, encounterOf, type Creature } from '../../combat/creatures'
import { wordHarm, wordWounds } from '../../combat/damage/harm'
import { parseDamageLine, writeDiceParts } from '../../combat/damage/line'
import type { Delivery } from '../../combat/impacts/delivery'
import { resolveImpact, type Impact } from '../../combat/impacts/impact'
import { watchUpshots, type Upshot } from '../../combat/upshot'
import { trayOf, type Tray } from '../../dice/tray'
import type { Campaign } from '../../model/campaign'
import type { Encounter } from '../../model/encounter'
import { LIMITS } from '../../model/limits'
import { Refusal } from '../../refusal'
import type { CommandOf } from '../commands'
import { log, type Handlers } from './handler'
import { applyHarm, harmRemarks } from './harm'
import { landImpact } from './impacts'
import { inflict } from './inflict'
import { endTurn } from './turn-order'
import { ending } from './wounds'
import { isToAct } from '../../combat/order'

export type AttackPlan = Omit<CommandOf<'attack'>, 'type' | 'throws'>
type Attacker = AttackPlan['attackers'][number]

export interface BlowReport {
  key: string
  name: string
  targetId: string
  target: string
  hindrance: string | null
  /** Null for one that was not made, because every target had fallen. */
  blow: Blow | null
  impacts: Impact[]
}

export interface AttackReport {
  attackers: { id: string; label: string; blows: BlowReport[] }[]
  /** Of each who was struck at. */
  upshots: Upshot[]
}

/** What a way of attacking leaves on the attacker until its next turn. */
const AFTERMATH = { charging: 'charged', 'fighting defensively': 'fighting defensively' } as const

export const attackHandlers = {
  attack(campaign, command) {
    const { attackers } = playAttack(campaign, command, trayOf(command.throws))
    return `attack by ${attackers.length === 1 ? attackers[0]!.label : `${attackers.length} creatures`}`
  },
} satisfies Partial<Handlers>

/** Changes a draft, since each blow meets its target as the last one left it. A preview throws the draft away. */
export function playAttack(campaign: Campaign, plan: AttackPlan, tray: Tray): AttackReport {
  const encounter = encounterOf(campaign, plan.encounterId)
  const strokes = plan.attackers.map((each) => strokesOf(creatureOf(campaign, encounter, each.id), each))
  if (strokes.flat().length > LIMITS.blows)
    throw new Refusal(`One attack holds at most ${LIMITS.blows} blows. Mark fewer attackers.`)

  const targetIds = [...new Set(plan.attackers.flatMap((each) => each.targetIds))]
  const standing = creaturesWith(campaign, encounter, targetIds).filter((each) => !isDown(each))
  const melee: Melee = { campaign, encounter, plan, tray, standingIds: standing.map(({ id }) => id) }
  const upshots = watchUpshots(
    creaturesWith(campaign, encounter, [...targetIds, ...Object.values(plan.aims ?? {})]),
  )
  const pack = plan.packIds ?? []
  const attackers = plan.attackers.map((attacker, index) => {
    passTurnsTo(melee, pack.slice(0, pack.indexOf(attacker.id) + 1))
    return attackWith(melee, attacker, strokes[index]!)
  })
  passTurnsTo(melee, pack)
  const struckAt = new Set(attackers.flatMap(({ blows }) => blows.map(({ targetId }) => targetId)))
  return { attackers, upshots: upshots().filter(({ id }) => struckAt.has(id)) }
}

interface Melee {
  campaign: Campaign
  encounter: Encounter
  plan: AttackPlan
  tray: Tray
  /** The targets that were on their feet as it began. */
  standingIds: string[]
}

/** Until the last of these is up. */
function passTurnsTo({ campaign, encounter }: Melee, ids: readonly string[]): void {
  const { round } = encounter
  for (const [place, id] of ids.entries()) {
    const waits = ids.slice(place + 1).some((later) => {
      const { combatant, out } = creatureOf(campaign, encounter, later)
      return !out && isToAct(combatant, round)
    })
    if (encounter.activeId === id && waits) endTurn(campaign, encounter)
  }
}

function strokesOf(attacker: Creature, { full, routine, called }: Attacker): Stroke[] {
  if (hasRoutine(attacker)) {
    const attacks = routinesOf(attacker.monster!, full)[routine]
    if (!attacks) throw new Refusal(`${attacker.label} no longer has that attack.`)
    return swingsOf(attacks).map((swing) => strokeOf(swing, attacker))
  }
  const { range = 'melee', damage = '' } = called ?? {}
  const line = damage.trim() ? parseDamageLine(damage) : { value: { parts: [], save: null } }
  if ('error' in line) throw new Refusal(line.error)
  if (line.value.save) throw new Refusal('A blow allows no save. For that, use Damage.')
  return [
    calledStroke(range.startsWith('ranged') ? 'ranged' : 'melee', range.endsWith('touch'), line.value.parts),
  ]
}

function attackWith(
  melee: Melee,
  { id, ...last }: Attacker,
  strokes: Stroke[],
): AttackReport['attackers'][number] {
  const { campaign, encounter, plan } = melee
  const { label, combatant, out } = creatureOf(campaign, encounter, id)
  // The start of its turn may have been its end.
  if (out && plan.packIds?.includes(id)) return { id, label, blows: [] }
  const hits = new Map<string, number>()
  const blows = strokes.map((stroke, index) => {
    const key = `${id}/${last.full ? 'full' : 'single'}/${last.routine}/${index}`
    return strike(
      melee,
      id,
      aim(melee, key, last.targetIds[index % last.targetIds.length]!),
      stroke,
      key,
      hits,
    )
  })
  combatant.lastAttack = last
  for (const [circumstance, kind] of Object.entries(AFTERMATH)) {
    if (plan.circumstances?.[circumstance as Circumstance])
      inflict(campaign, encounter, [creatureOf(campaign, encounter, id)], { kind, span: 1 })
  }
  return { id, label, blows }
}

/** A blow meant for one who has just fallen goes to another of the targets, unless the DM aimed it. */
function aim(
  { campaign, encounter, plan, standingIds }: Melee,
  key: string,
  meantId: string,
): { target: Creature; made: boolean } {
  const aimedId = plan.aims?.[key]
  const meant = creatureOf(campaign, encounter, aimedId ?? meantId)
  if (aimedId || !isDown(meant) || !standingIds.includes(meantId)) return { target: meant, made: !meant.out }
  const other = creaturesWith(campaign, encounter, standingIds).find((each) => !isDown(each))
  return { target: other ?? meant, made: other !== undefined }
}

function strike(
  { campaign, encounter, plan, tray }: Melee,
  attackerId: string,
  { target, made }: ReturnType<typeof aim>,
  stroke: Stroke,
  key: string,
  hits: Map<string, number>,
): BlowReport {
  const attacker = creatureOf(campaign, encounter, attackerId)
  const placed = placementOf({
    campaign,
    encounter,
    attacker,
    target,
    range: stroke.range,
    weapon: stroke.name,
  })
  const report = {
    key,
    name: stroke.name,
    targetId: target.id,
    target: target.label,
    hindrance: placed.hindrance,
  }
  if (!made) return { ...report, blow: null, impacts: [] }

  const circumstances = (Object.keys(CIRCUMSTANCES) as Circumstance[]).filter(
    (each) => plan.circumstances?.[each] ?? placed.circumstances.includes(each),
  )
  const { massiveDamage } = campaign
  const blow = resolveBlow(attacker, target, stroke, tray, {
    key,
    circumstances,
    bonus: plan.bonus ?? 0,
    massiveDamage,
  })
  const landed = blow.harm && applyHarm(target, blow.harm)
  const deals =
    landed &&
    (landed.healing > 0 ? `, who ${wordHarm(landed)}` : ` for ${wordWounds(landed)}`) + harmRemarks(landed)
  const fate = ending(target).replace(' and', `. ${target.label}`)
  log(encounter, `${attacker.label} ${wordBlow(blow, target.label)}${deals ?? ''}${fate}.`)

  const critical = blow.verdict.value === 'critical'
  const impacts = blow.riders.flatMap((rider, index) => {
    const victim = creatureOf(campaign, encounter, target.id)
    if (victim.out || !isDue(rider, target.id, hits)) return []
    const setting = { key: `${key}/rider/${index}`, source: attacker, massiveDamage, critical }
    const impact = resolveImpact(victim, asDealtBy(rider, stroke), tray, setting)
    landImpact(campaign, encounter, victim, impact, attacker)
    return impact
  })
  return { ...report, blow, impacts }
}

/** A rend follows once, on the last of the hits that it needs. */
function isDue({ name, hitsNeeded = 1 }: Delivery, targetId: string, hits: Map<string, number>): boolean {
  const key = `${targetId} ${name}`
  hits.set(key, (hits.get(key) ?? 0) + 1)
  return hitsNeeded === 1 || hits.get(key) === hitsNeeded
}

/** A rend's damage is that of the claws. */
function asDealtBy(rider: Delivery, { payoff: { weapon } }: Stroke): Delivery {
  const line = parseDamageLine(rider.damage ?? '')
  if ('error' in line || !weapon || (rider.hitsNeeded ?? 1) === 1) return rider
  const parts = line.value.parts.map((part) =>
    part.kinds.length > 0 ? part : { ...part, kinds: weapon.kinds },
  )
  return { ...rider, damage: writeDiceParts(parts) }
}
