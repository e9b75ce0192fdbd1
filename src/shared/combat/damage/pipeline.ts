import type { Save } from '../../model/monster'
import type { PassedBy } from '../../model/defences'
import type { AllDefences } from '../defences'
import type { Part } from '../totals'
import { countsAs, energyOf, FORMS, isBare, isPhysical, type DamagePart } from './kinds'

export type Nature = 'living' | 'undead' | 'construct'

/** What a made save leaves of the damage. */
export type OnSave = 'half' | 'negates' | 'partial'

export interface Circumstances {
  defences: AllDefences
  nature: Nature
  save?: { save: Save; made: boolean; onSave: OnSave } | null
  /** Positive and negative energy heal nobody: a spell such as disrupt undead. */
  harmOnly?: boolean
  /** The fraction of it that reaches this creature, before any save. */
  share?: number
  /** Asked at most once, and only where it matters: whether the blow passes through an incorporeal target. */
  passesThrough?: () => boolean
}

export interface Taken {
  lethal: number
  nonlethal: number
  healing: number
  /** Each thing that changed the damage, in order. One worth 0 changed its kind. */
  steps: Part[]
}

/** The parts of one blow on their way through a creature's defences. */
class Blow {
  readonly steps: Part[] = []
  constructor(readonly parts: DamagePart[]) {}

  /** Those that the defences meet, and of which something is left. */
  get typed(): DamagePart[] {
    return this.parts.filter((part) => part.amount > 0 && !isBare(part))
  }

  change(label: string, parts: readonly DamagePart[], to: (amount: number) => number): void {
    let value = 0
    for (const part of parts) {
      const left = to(part.amount)
      value += left - part.amount
      part.amount = left
    }
    if (value !== 0) this.steps.push({ label, value })
  }
}

const nothing = (): number => 0
const sum = (parts: readonly DamagePart[]): number => parts.reduce((all, { amount }) => all + amount, 0)

/** Rounded down, but what hurts at all never deals less than 1. */
export function half(amount: number): number {
  return Math.min(amount, Math.max(1, Math.floor(amount / 2)))
}

export function isHealedBy(part: Pick<DamagePart, 'kinds'>, nature: Nature): boolean {
  return nature !== 'construct' && energyOf(part) === (nature === 'undead' ? 'negative' : 'positive')
}

/** What one blow does to one creature. */
export function damageTaken(parts: readonly DamagePart[], circumstances: Circumstances): Taken {
  const { defences, nature, harmOnly, share = 1 } = circumstances
  const blow = new Blow(parts.map((part) => ({ ...part })))

  if (share !== 1)
    blow.change(share === 0.5 ? 'half' : 'its share', blow.parts, (amount) =>
      Math.min(amount, Math.max(1, Math.floor(amount * share))),
    )
  const curing = blow.parts.filter((part) => isHealedBy(part, nature))
  const healing = harmOnly ? 0 : sum(curing)
  blow.change(harmOnly ? `no harm to the ${nature}` : `heals the ${nature}`, curing, nothing)
  if (nature === 'construct') {
    const ofLife = blow.typed.filter((part) => countsAs(part, 'positive') || countsAs(part, 'negative'))
    blow.change('no effect on a construct', ofLife, nothing)
  }

  applySave(blow, circumstances)
  applyEnergyDefences(blow, defences)
  applyReduction(blow, defences)
  applyBody(blow, circumstances)
  return { ...split(blow, defences), healing, steps: blow.steps }
}

function applySave(blow: Blow, { save, defences: { evasion } }: Circumstances): void {
  if (!save || save.onSave === 'partial') return
  const evades = save.save === 'ref' && save.onSave === 'half' ? evasion : null
  if (!save.made)
    return blow.change('improved evasion', evades === 'improved evasion' ? blow.parts : [], half)
  blow.change(evades ?? 'saved', blow.parts, evades || save.onSave === 'negates' ? nothing : half)
}

function applyEnergyDefences(blow: Blow, { immunities, resistances, vulnerabilities }: AllDefences): void {
  for (const part of blow.typed) {
    const energy = energyOf(part)
    // A weapon of several forms strikes with whichever serves.
    const words = energy ? [energy] : FORMS.filter((form) => countsAs(part, form))
    if (words.length > 0 && words.every((word) => immunities.includes(word)))
      blow.change(`immune to ${words.join(' and ')}`, [part], nothing)
    const resisted = Math.max(0, ...resistances.map((each) => (each.energy === energy ? each.amount : 0)))
    blow.change(`${energy} resistance ${resisted}`, [part], (amount) => Math.max(0, amount - resisted))
    const weakness = vulnerabilities.find((word) => (part.kinds as readonly string[]).includes(word))
    if (weakness) blow.change(`vulnerable to ${weakness}`, [part], (amount) => Math.floor(amount * 1.5))
  }
}

function passes(part: DamagePart, passedBy: PassedBy): boolean {
  return passedBy.some((words) => words.every((word) => countsAs(part, word)))
}

function wordPassing(passedBy: PassedBy): string {
  return passedBy.map((words) => words.join(' and ')).join(' or ') || '—'
}

function applyReduction(blow: Blow, { reductions }: AllDefences): void {
  const physical = blow.typed.filter(isPhysical)
  const [best] = reductions
    .map(({ amount, passedBy }) => {
      const met = physical.filter((part) => !passes(part, passedBy))
      return { name: `DR ${amount}/${wordPassing(passedBy)}`, met, stops: Math.min(amount, sum(met)) }
    })
    .sort((a, b) => b.stops - a.stops)
  if (!best || physical.length === 0) return
  if (best.met.length === 0) return void blow.steps.push({ label: `passes ${best.name}`, value: 0 })
  let left = best.stops
  blow.change(best.name, best.met, (amount) => {
    const stopped = Math.min(left, amount)
    left -= stopped
    return amount - stopped
  })
}

const TOUCH_THE_INCORPOREAL = ['force', 'positive', 'negative', 'ghost touch']

function applyBody(blow: Blow, { defences, passesThrough }: Circumstances): void {
  if (defences.swarm === 'smaller' || defences.immunities.includes('weapon damage'))
    blow.change('immune to weapons', blow.typed.filter(isPhysical), nothing)
  if (defences.swarm === 'tiny') {
    const edged = (part: DamagePart): boolean =>
      !countsAs(part, 'bludgeoning') && FORMS.some((form) => countsAs(part, form))
    blow.change('half against a swarm', blow.typed.filter(edged), (amount) => Math.floor(amount / 2))
  }
  if (!defences.incorporeal) return
  const corporeal = blow.typed.filter((part) => !TOUCH_THE_INCORPOREAL.some((word) => countsAs(part, word)))
  const mundane = corporeal.filter((part) => !countsAs(part, 'magic'))
  blow.change('incorporeal: only magic harms it', mundane, nothing)
  if (sum(corporeal) > 0 && passesThrough?.()) blow.change('incorporeal: passes through', corporeal, nothing)
}

function split(blow: Blow, { regeneration, immunities }: AllDefences): Pick<Taken, 'lethal' | 'nonlethal'> {
  const subdual = blow.parts.filter((part) => countsAs(part, 'nonlethal'))
  if (immunities.includes('nonlethal damage')) blow.change('immune to nonlethal damage', subdual, nothing)
  const regrown = regeneration
    ? blow.typed.filter((part) => !subdual.includes(part) && !passes(part, regeneration.passedBy ?? []))
    : []
  if (regrown.length > 0) {
    const doubt = regeneration?.passedBy ? '' : ' (its stat block does not say what passes it)'
    blow.steps.push({ label: `regeneration makes ${sum(regrown)} nonlethal${doubt}`, value: 0 })
  }
  const nonlethal = sum(subdual) + sum(regrown)
  return { lethal: sum(blow.parts) - nonlethal, nonlethal }
}
