import { parseDice } from '../../dice/dice'
import type { Thrown, Tray, Verdict } from '../../dice/tray'
import { LIMITS } from '../../model/limits'
import type { Span } from '../../model/vitals'
import { capitalised, listed } from '../../text/format'
import { hitDiceOfBearer } from '../class-levels'
import { conditionNamed, effectNamed, ruleOf, type Affliction } from '../conditions'
import type { Being } from '../creatures'
import { natureOf, resolveHarm, type Harm } from '../damage/harm'
import { parseDamageLine, rollDamage } from '../damage/line'
import { isHealedBy } from '../damage/pipeline'
import { defencesOf } from '../defences'
import { immunityTo } from '../immunity'
import { rollSave, type SaveResult } from '../saving-throw'
import { parseSpan, ROUNDS_IN } from '../spans'
import type { Delivery } from './delivery'
import { writeLosses } from './losses'

const HP_A_LEVEL = 5

export interface ImpactSetting {
  /** Of this creature's own dice and verdicts. */
  key: string
  /** Of the damage, the healing and the durations, where they are rolled once for all. */
  sharedKey?: string
  source?: Being
  massiveDamage: boolean
  /** It came with a critical hit. */
  critical?: boolean
}

/** A condition that a delivery leaves. */
export interface Suffered {
  affliction: Affliction
  span: Span
  /** Of its amount or its duration. */
  thrown: Thrown[]
  /** What keeps this one off, though the rest takes hold. */
  immunity: string | null
}

/** One delivery on one creature. */
export interface Impact {
  key: string
  name: string
  note: string
  targetId: string
  label: string
  /** Why the rules leave it alone: "immune to poison". */
  spared: string | null
  /** Lets the DM insist, or spare it. */
  reach: Verdict<'affected' | 'unaffected'>
  save: SaveResult | null
  /** The dice of its damage, healing and temporary hit points. */
  thrown: Thrown[]
  harm: Harm | null
  temporaryHp: number
  suffered: Suffered[]
  slain: boolean
  /** Of the save against its negative levels, a day later. */
  dc: number | null
  /** Temporary hit points for its source. */
  gains: number
  /** It reached the creature, and no save stopped it. */
  tookHold: boolean
}

export function resolveImpact(target: Being, delivery: Delivery, tray: Tray, setting: ImpactSetting): Impact {
  const { key, sharedKey = key, source, critical } = setting
  const { name, note = '', save: kind, dc = null, onSave = 'negates', ifSaved } = delivery
  const spared = whySpared(target, delivery)
  const reach = tray.verdict(`${key}/reach`, spared ? 'unaffected' : 'affected', ['affected', 'unaffected'])
  const untouched: Impact = {
    ...{ key, name, note, targetId: target.id, label: target.label, spared, reach, dc },
    ...{
      save: null,
      thrown: [],
      harm: null,
      temporaryHp: 0,
      suffered: [],
      slain: false,
      gains: 0,
      tookHold: false,
    },
  }
  if (reach.value === 'unaffected') return untouched

  const situation = {
    versus: [...(delivery.versus ?? []), ...(delivery.descriptors ?? []), ...immunitiesAtStake(delivery)],
    attacker: source,
    circumstances: delivery.circumstances,
  }
  const saving = kind && dc !== null && onSave !== 'later' && !onlyHeals(target, delivery)
  const save = saving ? rollSave(target, { save: kind, dc, ...situation }, tray, `${key}/save`) : null
  const tookHold = !save?.made
  const lesser = !tookHold && ifSaved ? { name, descriptors: delivery.descriptors, ...ifSaved } : null
  const felt = tookHold ? delivery : (lesser ?? { name })
  const feltKey = lesser ? `${sharedKey}/saved` : sharedKey

  const thrown: Thrown[] = []
  const amountOf = (dice: string | undefined, what: string): number => {
    const parsed = parseDice(dice ?? '')
    const roll = parsed && tray.roll(`${sharedKey}/${what}`, parsed)
    if (roll?.thrown) thrown.push(roll.thrown)
    return Math.max(0, roll?.total ?? 0)
  }
  const line = parseDamageLine(lesser?.damage || (delivery.damage ?? ''))
  const damage = rollDamage(
    'value' in line ? line.value.parts : [],
    tray,
    `${lesser?.damage ? feltKey : sharedKey}/damage`,
  )
  thrown.push(...damage.thrown)
  const healing = tookHold ? Math.floor(amountOf(delivery.healing, 'healing') * (delivery.share ?? 1)) : 0
  const options = {
    massiveDamage: setting.massiveDamage,
    save: save && onSave !== 'later' && !lesser?.damage ? { save: save.save, made: save.made, onSave } : null,
    harmOnly: delivery.harmOnly,
    share: delivery.share,
    leavesOneHp: delivery.leavesOneHp,
    healing,
  }
  const harm =
    damage.parts.length > 0 || healing > 0
      ? resolveHarm(target, damage.parts, options, tray, `${key}/harm`)
      : null

  const suffered = [
    ...lossesOf(felt, tray, key, critical),
    ...afflictionsOf(felt).map(({ affliction, duration }, index) =>
      lasting(affliction, duration, tray, `${feltKey}/duration/${index}`),
    ),
    // A poison's second save is due whatever came of the first.
    ...secondDose(delivery),
  ].map((each) => ({ ...each, immunity: spared ? null : immunityTo(target, each.affliction) }))
  const levels = suffered.find(
    ({ affliction, immunity }) => affliction.kind === 'negative levels' && !immunity,
  )
  const fed = (levels?.affliction.amount ?? 0) * HP_A_LEVEL * (critical ? 2 : 1)
  return {
    ...untouched,
    save,
    temporaryHp: tookHold ? amountOf(delivery.temporaryHp, 'temporary') : 0,
    thrown,
    harm,
    suffered,
    slain: isDeath(felt),
    gains: source && tookHold ? (delivery.gains ?? 0) + (onSave === 'later' ? fed : 0) : 0,
    tookHold,
  }
}

type Felt = Partial<Delivery> & Pick<Delivery, 'name'>
type Pending = Omit<Suffered, 'immunity'>

function isDeath({ condition }: Felt): boolean {
  return condition === 'dead' || condition === 'destroyed'
}

function onlyHeals(target: Being, { damage = '', harmOnly }: Delivery): boolean {
  const line = parseDamageLine(damage)
  return !harmOnly && 'value' in line && line.value.parts.every((part) => isHealedBy(part, natureOf(target)))
}

function afflictionsOf(felt: Felt): NonNullable<Delivery['afflictions']> {
  const { name, condition = '', duration = '', onset, descriptors = [], afflictions = [] } = felt
  if (isDeath(felt)) return afflictions
  if (condition === 'diseased' || (onset && writeLosses(felt).length > 0)) {
    const course =
      onset && writeLosses(felt).length > 0 ? `After ${onset}: ${listed(writeLosses(felt))}.` : ''
    const saves = felt.save && felt.dc ? `${capitalised(felt.save)} DC ${felt.dc}.` : ''
    const effect = {
      ...effectNamed(name || 'Diseased'),
      note: `${course} ${saves}`.trim(),
      descriptors: ['disease'],
    }
    return [{ affliction: { kind: 'effect', effect }, duration: '' }, ...afflictions]
  }
  if (!condition) return afflictions
  const named = conditionNamed(capitalised(condition))
  const affliction = named.effect
    ? {
        ...named,
        effect: { ...named.effect, note: (felt.note ?? '').slice(0, LIMITS.effectNote), descriptors },
      }
    : named
  return [{ affliction, duration }, ...afflictions]
}

/** A disease does its harm only after its incubation. */
function pendingLosses({
  abilityDamage = [],
  negativeLevels,
  onset,
}: Felt): { affliction: Affliction; dice: string }[] {
  if (onset) return []
  return [
    ...abilityDamage.map(({ ability, dice, drain }) => ({
      affliction: { kind: drain ? 'ability drain' : 'ability damage', ability },
      dice,
    })),
    ...(negativeLevels ? [{ affliction: { kind: 'negative levels' }, dice: negativeLevels }] : []),
  ]
}

function lossesOf(felt: Felt, tray: Tray, key: string, critical: boolean = false): Pending[] {
  return pendingLosses(felt).map(({ affliction, dice }, index) => {
    const { thrown, total } = tray.roll(`${key}/loss/${index}`, parseDice(dice) ?? { groups: [], bonus: 1 })
    const times = critical && affliction.kind === 'negative levels' ? 2 : 1
    const amount = Math.min(LIMITS.doses, Math.max(1, total) * times)
    return { affliction: { ...affliction, amount }, span: 'lasting', thrown: thrown ? [thrown] : [] }
  })
}

function lasting(affliction: Affliction, duration: string, tray: Tray, key: string): Pending {
  const span = parseSpan(duration)
  if ('error' in span)
    return { affliction, span: duration === 'encounter' ? duration : 'lasting', thrown: [] }
  const { thrown, total } = tray.roll(key, span.value.dice)
  return { affliction, span: Math.max(1, total) * span.value.unit, thrown: thrown ? [thrown] : [] }
}

function secondDose({ secondary, save, dc, descriptors = [] }: Delivery): Pending[] {
  if (!secondary) return []
  const note = `When it ends: ${save && dc ? `${capitalised(save)} ${dc} or ` : ''}${secondary}.`
  const effect = { ...effectNamed('Second poison save'), note, descriptors }
  return [{ affliction: { kind: 'effect', effect }, span: ROUNDS_IN.minute, thrown: [] }]
}

/** So that a bonus "against fear" meets a save against being shaken. */
function immunitiesAtStake(delivery: Delivery): string[] {
  return afflictionsOf(delivery).flatMap(({ affliction }) => ruleOf(affliction).immunity ?? [])
}

function whySpared(target: Being, delivery: Delivery): string | null {
  const { only = [], spares = [], descriptors = [], mostHitDice, damage, healing, temporaryHp } = delivery
  const { monster, vitals } = target
  const kinds = [
    natureOf(target),
    ...(monster ? [monster.type, ...monster.subtypes, ...monster.kinds] : ['humanoid']),
  ]
  if (only.length > 0 && !only.some((kind) => kinds.includes(kind))) return `not ${listed(only, 'or')}`
  const sparedKind = spares.find((kind) => kinds.includes(kind))
  if (sparedKind) return `spared, being ${sparedKind}`
  if (mostHitDice && (hitDiceOfBearer(target) ?? 0) > mostHitDice) return `above ${mostHitDice} HD`

  const { immunities } = defencesOf(target)
  const stopped = descriptors.find((word) => immunities.includes(word) && !(damage ?? '').includes(word))
  if (stopped) return `immune to ${stopped === 'mind-affecting' ? 'mind-affecting effects' : stopped}`
  if (damage || healing || temporaryHp) return null

  const afflictions = [...pendingLosses(delivery), ...afflictionsOf(delivery)].map(
    ({ affliction }) => affliction,
  )
  const [first, ...others] = afflictions.map((affliction) => immunityTo(target, affliction))
  if (first && others.every(Boolean) && !isDeath(delivery)) return `immune to ${first}`
  const harmful = isDeath(delivery) || afflictions.some((affliction) => !ruleOf(affliction).helpful)
  if (
    harmful &&
    delivery.save === 'fort' &&
    delivery.condition !== 'destroyed' &&
    immunities.includes('fortitude effects')
  )
    return 'immune to what calls for Fortitude'
  const [disease] = afflictions.filter(({ effect }) => effect?.descriptors.includes('disease'))
  return disease && vitals.conditions.some(({ effect }) => effect?.name === disease.effect?.name)
    ? 'already infected'
    : null
}
