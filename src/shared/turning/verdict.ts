import { modifierOf } from '../combat/scores'
import type { Outcome } from '../model/rules'
import { usualHitPoints, type Target } from './attempt'
import type { Scope } from './formula/terms'
import type { Reason, Weight } from './reasons'
import type { BandRule, TestRule } from './rule-set'
import type { Setup } from './setup'

/** What a face of the d20 does to one creature, before the budget, the command limit and the amount have their say. */
export interface Decision {
  /** Null where none fits. */
  band: BandRule | null
  passed: boolean
  /** If it fails its save, or gets none. */
  outcome: Outcome
  /** If it makes its save. */
  ifSaved: Outcome
  /** What the budget must pay. 0 where it costs nothing. */
  cost: number
  /** What happens all the same if the budget does not pay. */
  unpaid: Outcome
  /** Of an amount in hit points, it takes `times` × the amount + `plus`. */
  times: number
  plus: number
  /** Null in a mode with no save. */
  saveDc: number | null
}

export function weightOf(
  { ruleSet, rulings }: Setup,
  { hitDice, turnResistance, bolsteredTo }: Target,
): Weight {
  const resistance = ruleSet.resistanceAddsWeight || rulings.resistanceAddsHitDice ? turnResistance : 0
  const own = hitDice + resistance
  const value = ruleSet.bolsters ? Math.max(own, bolsteredTo ?? own) : own
  return { value, hitDice, resistance, bolstered: value > own }
}

/** The turner's terms and the check's. The face is null where no check is rolled. */
export function scopeOfCheck({ scope, checkBonus }: Setup, face: number | null): Scope {
  return face === null ? scope : { ...scope, die: face, check: face + checkBonus.value }
}

/** Every term, as one face of the d20 meets one creature. */
export function scopeAgainst(setup: Setup, target: Target, face: number | null): Scope {
  const { hitDice } = target
  const scope: Scope = {
    level: setup.scope.level,
    charisma: setup.scope.charisma,
    die: face ?? 0,
    check: face === null ? 0 : face + setup.checkBonus.value,
    hitDice,
    weight: weightOf(setup, target).value,
    resistance: target.turnResistance,
    cr: target.challengeRating ?? hitDice,
    hp: target.hp ?? usualHitPoints(hitDice),
    itsCharisma: modifierOf(target.charisma),
    margin: 0,
  }
  const { gate } = setup.mode
  if (gate?.kind === 'dc') scope.margin = scope.check - gate.dc.whole(scope)
  return scope
}

function passes(setup: Setup, target: Target, scope: Scope): boolean {
  const { gate } = setup.mode
  if (!gate) return true
  if (gate.kind === 'dc') return scope.margin >= 0
  if (gate.kind === 'dispel') return target.turningCheck === null || target.turningCheck <= scope.check
  const reach = gate.reach.whole(scope)
  if (gate.kind === 'table') return scope.weight <= reach
  // A bolstering as strong as the last one renews it.
  return weightOf(setup, target).bolstered ? reach >= scope.weight : reach > scope.weight
}

function isStrict({ rulings }: Setup, { shape }: TestRule): boolean {
  return shape?.kind === 'double' && rulings.destroyAt === 'more-than-double'
}

function holds(setup: Setup, test: TestRule, target: Target, scope: Scope): boolean {
  if (target.hp === null && (test.term === 'hp' || test.value.terms.has('hp'))) return false
  const over = scope[test.term] - test.value.exact(scope)
  switch (isStrict(setup, test) ? 'below' : test.is) {
    case 'at least':
      return over >= 0
    case 'at most':
      return over <= 0
    case 'above':
      return over > 0
    case 'below':
      return over < 0
    case 'exactly':
      return over === 0
  }
}

function bandOf(setup: Setup, target: Target, scope: Scope, passed: boolean): BandRule | null {
  for (const band of setup.mode.bands) {
    if (band.gate === (passed ? 'missed' : 'passed')) continue
    if (band.kinds && !band.kinds.some((kind) => target.kinds.includes(kind))) continue
    if (band.tests.every((test) => holds(setup, test, target, scope))) return band
  }
  return null
}

/** The Sun domain's rule, where it is in play against this creature. */
function greaterAgainst({ greater, mode }: Setup, { kinds }: Target): Setup['mode']['greater'] {
  return greater && (!mode.greater!.undeadOnly || kinds.includes('undead')) ? mode.greater : null
}

function saveDcIn({ mode: { save, gate }, rulings, dcBonus }: Setup, scope: Scope): number | null {
  if (!save) return null
  return gate && rulings.saveDc === 'check' ? scope.check : save.dc.whole(scope) + dcBonus.value
}

export function verdictOf(setup: Setup, target: Target, face: number | null): Decision {
  const scope = scopeAgainst(setup, target, face)
  const passed = passes(setup, target, scope)
  const band = bandOf(setup, target, scope, passed)
  const saveDc = saveDcIn(setup, scope)
  const none = 'unaffected'
  if (!band || band.outcome === none)
    return { band, passed, outcome: none, ifSaved: none, cost: 0, unpaid: none, times: 0, plus: 0, saveDc }

  const greater = greaterAgainst(setup, target)
  const cost = Math.max(0, band.cost?.exact(scope) ?? 0)
  return {
    band,
    passed,
    outcome: greater?.outcome ?? band.outcome,
    ifSaved: band.saved?.outcome ?? (setup.mode.save?.success === 'half' ? 'damaged' : none),
    cost,
    unpaid: cost > 0 && face === 20 ? setup.rulings.criticalOverflow : none,
    times: band.times * (greater?.times ?? 1),
    plus: band.plus?.whole(scope) ?? 0,
    saveDc,
  }
}

function reasonsOfGate(setup: Setup, target: Target, scope: Scope, met: boolean): Reason[] {
  const { gate } = setup.mode
  const { check } = scope
  if (!gate) return []
  if (gate.kind === 'dc')
    return [{ kind: 'dc', met, check, dc: check - scope.margin, parts: gate.dc.parts(scope) }]
  if (gate.kind === 'dispel') return [{ kind: 'dispel', met, check, turningCheck: target.turningCheck }]
  const kind = gate.kind === 'table' ? (met ? 'in-reach' : 'too-heavy') : met ? 'bolstered' : 'strong-enough'
  return [{ kind, weight: weightOf(setup, target), limit: gate.reach.whole(scope) }]
}

function reasonOfTest(setup: Setup, test: TestRule, target: Target, scope: Scope, outcome: Outcome): Reason {
  const { term, is, value, shape } = test
  const { level } = scope
  if (shape?.kind === 'double') return { kind: 'outclassed', level, strictly: isStrict(setup, test) }
  if (shape) {
    const spared = outcome === 'unaffected' || outcome === 'frightened'
    return { ...shape, weight: weightOf(setup, target), level, spared }
  }
  if (term === 'die' && is === 'exactly') return { kind: 'natural', face: scope.die }
  const formula = value.terms.size > 0 ? value.text : ''
  return { kind: 'test', term, is, figure: scope[term], bound: value.exact(scope), formula }
}

/** Apart from the verdict, because the odds need thousands of verdicts and no reasons. */
export function reasonsOfVerdict(
  setup: Setup,
  target: Target,
  face: number | null,
  verdict: Decision,
): Reason[] {
  const { band, passed, outcome, times } = verdict
  const scope = scopeAgainst(setup, target, face)
  const reasons = band?.gate === 'either' ? [] : reasonsOfGate(setup, target, scope, passed)
  if (!band) return passed ? [...reasons, { kind: 'no-band' }] : reasons
  if (band.kinds)
    reasons.push({ kind: 'of-kind', kinds: band.kinds.filter((kind) => target.kinds.includes(kind)) })
  reasons.push(...band.tests.map((test) => reasonOfTest(setup, test, target, scope, band.outcome)))
  if (outcome !== 'unaffected' && (outcome !== band.outcome || times !== band.times))
    reasons.push({ kind: 'greater' })
  return reasons
}
