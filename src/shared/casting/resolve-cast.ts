import { resolveBlow, type Blow } from '../combat/attacks/blow'
import { isOfParty } from '../combat/sides'
import { placementOf } from '../combat/attacks/placement'
import { hitDiceOfBearer } from '../combat/class-levels'
import { conditionName } from '../combat/conditions'
import { creatureOf, creaturesWith, type Creature } from '../combat/creatures'
import { resolveImpact, type Impact } from '../combat/impacts/impact'
import { rollSave, type SaveResult } from '../combat/saving-throw'
import { parseSpan } from '../combat/spans'
import { parseDice } from '../dice/dice'
import type { Thrown, Tray, Verdict } from '../dice/tray'
import type { Campaign } from '../model/campaign'
import type { Encounter } from '../model/encounter'
import type { SpellCase } from '../model/spell'
import type { Condition, Span } from '../model/vitals'
import { atCasterLevel } from './by-level'
import { caseFor } from './cases'
import { timerOf } from './lasting'
import type { Cast } from './prepare-cast'
import { checkResistance, type ResistanceCheck } from './resistance-check'
import { deliveryOf } from './spell-delivery'
import { missilesAt } from './spell-facts'

/** One ray, or the whole of any other casting, on its way to one target. It stops at the first step that fails. */
export interface Reaching {
  key: string
  targetId: string
  label: string
  /** Which of the spell's cases it meets. */
  choice: Verdict | null
  /** Set where the Hit Dice that the spell affects ran out before it. */
  beyond: Verdict<'affected' | 'unaffected'> | null
  blow: Blow | null
  resistance: ResistanceCheck | null
  firstSave: SaveResult | null
  impact: Impact | null
  cured: Condition[]
}

export interface Timed {
  span: Span
  thrown: Thrown | null
}

export interface CastResult {
  /** The dice that are rolled once for all, each with what it is for. */
  shared: { thrown: Thrown; of: string }[]
  hitDiceInAll: number | null
  reached: Reaching[]
  /** The caster's timer under the spell's name. */
  timer: Timed | null
  recharge: Timed | null
}

export interface AimedCast {
  casterId: string
  /** In the order in which they were picked. */
  targetIds: readonly string[]
  cast: Cast
}

const NO_PAYOFF = { weapon: null, extra: [], onCritical: [], riders: [] }

function timed(timer: string, tray: Tray, key: string): Timed {
  const span = parseSpan(timer)
  if ('error' in span) return { span: timer === 'encounter' ? timer : 'lasting', thrown: null }
  const { thrown, total } = tray.roll(key, span.value.dice)
  return { span: Math.max(1, total) * span.value.unit, thrown }
}

/** Rays are dealt round the targets, each with its own attack. Darts that cannot miss are added up for each. */
function shotsAt(
  targets: readonly Creature[],
  { magic, casterLevel }: Cast,
): { target: Creature; times: number }[] {
  const count = missilesAt(magic, casterLevel)
  const each = (target: Creature, shots: number): { target: Creature; times: number }[] =>
    magic.touch || magic.area
      ? Array.from({ length: shots }, () => ({ target, times: 1 }))
      : shots > 0
        ? [{ target, times: shots }]
        : []
  if (magic.missiles.length === 0 || magic.area) return targets.flatMap((target) => each(target, count))
  return targets.flatMap((target, place) => each(target, Math.ceil((count - place) / targets.length)))
}

/** What a casting would do. It changes nothing, so the preview and the reducer both call it. */
export function resolveCast(
  campaign: Campaign,
  encounter: Encounter,
  { casterId, targetIds, cast }: AimedCast,
  tray: Tray,
): CastResult {
  const { magic, casterLevel, dc, attackBonus, recharge, again } = cast
  const caster = creatureOf(campaign, encounter, casterId)
  const targets = creaturesWith(campaign, encounter, targetIds).sort(
    (a, b) => targetIds.indexOf(a.id) - targetIds.indexOf(b.id),
  )
  const { massiveDamage } = campaign
  const shared = new Map<string, CastResult['shared'][number]>()
  const checks = new Map<string, ResistanceCheck | null>()
  const hitDice = (target: Creature): number => hitDiceOfBearer(target) ?? 1

  const pool = parseDice(atCasterLevel(magic.hitDiceInAll, casterLevel))
  const budget = pool && tray.roll('hit dice', pool)
  if (budget?.thrown) shared.set('hit dice', { thrown: budget.thrown, of: 'the Hit Dice affected' })
  let hitDiceLeft = budget?.total ?? Infinity

  function choose(target: Creature): { choice: Verdict | null; chosen: SpellCase | undefined } {
    const isAlly = isOfParty(campaign, target) === isOfParty(campaign, caster)
    const byRule = caseFor(magic.cases, target, { isAlly, isFirst: target === targets[0], casterLevel })
    const labels = magic.cases.map(({ label }) => label)
    const choice =
      byRule && labels.length > 1 ? tray.verdict(`${target.id}/case`, byRule.label, labels) : null
    return { choice, chosen: magic.cases.find(({ label }) => label === choice?.value) ?? byRule }
  }

  function strike(target: Creature, touch: Cast['magic']['touch'], key: string): Blow {
    const range = (touch ?? (magic.range ? 'ranged' : 'melee')).startsWith('ranged') ? 'ranged' : 'melee'
    const stroke = {
      name: magic.name,
      roll: attackBonus ?? 'called',
      range,
      touch: touch !== null,
      critical: { from: 20, times: 2 },
      payoff: NO_PAYOFF,
    } as const
    const { circumstances } = placementOf({ campaign, encounter, attacker: caster, target, range })
    return resolveBlow(caster, target, stroke, tray, { key, circumstances, bonus: 0, massiveDamage })
  }

  function reach({ target, times }: { target: Creature; times: number }, shot: number): Reaching {
    const key = magic.missiles.length > 0 ? `${target.id}/${shot}` : target.id
    const { choice, chosen } = choose(target)
    const { harmless, touch } = chosen ?? magic
    const line: Reaching = {
      key,
      targetId: target.id,
      label: target.label,
      choice,
      beyond: null,
      blow: null,
      resistance: null,
      firstSave: null,
      impact: null,
      cured: [],
    }

    if (hitDice(target) > hitDiceLeft)
      line.beyond = tray.verdict(`${key}/beyond`, 'unaffected', ['affected', 'unaffected'])
    if (line.beyond?.value === 'unaffected') return line

    const hostile = !harmless && target.id !== caster.id
    if (hostile && (touch || (!magic.isSpell && attackBonus !== null)))
      line.blow = strike(target, touch, `${key}/attack`)
    if (line.blow?.verdict.value === 'miss') return line

    if (hostile && magic.allowsResistance && !checks.has(target.id)) {
      line.resistance = checkResistance(caster, casterLevel, target, tray, `${target.id}/resistance`)
      checks.set(target.id, line.resistance)
    }
    const spend = (): void => void (hitDiceLeft -= hitDice(target))
    if (checks.get(target.id)?.verdict.value === 'resisted') return (spend(), line)

    const critical = line.blow?.verdict.value === 'critical'
    const alike = magic.cases.findIndex((each) =>
      chosen?.damage ? each.damage === chosen.damage : each === chosen,
    )
    const ownDice = line.blow !== null || magic.missiles.length > 0
    const sharedKey = ownDice ? `${key}/dice${critical ? '/critical' : ''}` : `all/${alike}`
    const { delivery, thrown } = deliveryOf(
      cast,
      target,
      { chosen, times: critical ? 2 : times, sharedKey },
      tray,
    )
    const impact = resolveImpact(target, delivery, tray, {
      key,
      sharedKey,
      source: caster,
      massiveDamage,
      critical,
    })
    if (impact.reach.value === 'affected') spend()

    if (magic.firstSave && dc !== null && impact.reach.value === 'affected')
      line.firstSave = rollSave(
        target,
        { save: magic.firstSave, dc, versus: ['spells', ...magic.descriptors], attacker: caster },
        tray,
        `${key}/first`,
      )
    if (line.firstSave?.made) return line

    const of =
      magic.name +
      (ownDice ? ` on ${target.label}` : alike > 0 && shared.size > 0 ? `: ${chosen!.label}` : '')
    const onItsLine = ownDice && impact.harm ? impact.thrown : []
    for (const each of [...thrown, ...impact.thrown])
      if (!onItsLine.includes(each) && !shared.has(each.key)) shared.set(each.key, { thrown: each, of })
    const cures = impact.tookHold && !delivery.damage
    line.cured = target.vitals.conditions.filter((condition) => cures && isCured(condition, magic.ends))
    line.impact = finished({ ...impact, thrown: onItsLine }, cast, delivery.duration ?? '', tray)
    return line
  }

  const weakestFirst = budget ? [...targets].sort((a, b) => hitDice(a) - hitDice(b)) : targets
  const reached = shotsAt(weakestFirst, cast).map(reach)
  const timer = timerOf(atCasterLevel(magic.lasts, casterLevel))
  // Where its targets bear a condition for as long, the caster needs no timer of its own.
  const lingers = magic.on === 'place' && (magic.repeats || !magic.condition)
  const keepsTime = timer !== null && !again && (lingers || targets.length === 0)
  return {
    shared: [...shared.values()],
    hitDiceInAll: budget?.total ?? null,
    reached,
    timer: keepsTime ? timed(timer, tray, 'timer') : null,
    recharge: recharge && timed(recharge.time, tray, 'recharge'),
  }
}

function isCured(condition: Condition, ends: readonly string[]): boolean {
  const { kind, effect, turning } = condition
  const course =
    effect?.descriptors.flatMap((word) => ({ poison: 'poisoned', disease: 'diseased' })[word] ?? []) ?? []
  return (
    !turning && [kind, conditionName(condition).toLowerCase(), ...course].some((word) => ends.includes(word))
  )
}

/** A spell's negative levels feed nobody, and an enervation's wear off. */
function finished(impact: Impact, { magic }: Cast, duration: string, tray: Tray): Impact {
  if (!magic.isSpell) return impact
  const passing =
    magic.negativeLevels && duration ? timed(duration, tray, `${impact.key}/passing`).span : null
  return {
    ...impact,
    gains: magic.feeds ? (impact.harm?.lethal ?? 0) : magic.gains,
    suffered: impact.suffered.map((each) => (passing ? { ...each, span: passing } : each)),
  }
}
