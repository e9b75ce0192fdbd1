import { formatDice } from '../dice/dice'
import type { Outcome } from '../model/rules'
import { getsSave, resistanceToDamage, saveBonusAgainst, whyNoCandidate } from '../turning'
import type { ConsequenceRule, Setup, Target } from '../turning'
import { D20_FACES } from '../turning/odds/faces'
import { scopeAgainst, verdictOf, weightOf } from '../turning/verdict'

/** Creatures that turning cannot tell apart, wherever they stand. */
export interface CardSubject {
  name: string
  creature: Target
}

/** A figure that may move with the die: `base` + `perFace` × the d20. */
export interface Sliding {
  base: number
  perFace: number
}

export interface CardResult {
  outcome: Outcome
  /** How long it lasts, where that is not the same for every creature and roll. */
  lasts: { dice: string; rounds: Sliding } | 'encounter' | 'removed' | null
}

/** What the d20 does from one face up to the next line's, with every bonus added in. */
export interface CardLine extends CardResult {
  from: number
  cost: number
  times: number
  plus: Sliding
  saveDc: Sliding | null
  /** Where a save does other than to negate, or to halve. */
  saved: CardResult | null
  failedBadly: (CardResult & { by: number }) | null
}

export interface CardRow {
  name: string
  /** Where the rule asks for hit points, or a bolstering, each state of a creature has a row of its own. */
  state: { hp: [low: number, high: number] | null; bolsteredTo: number | null }
  /** The first is from face 1. */
  lines: [CardLine, ...CardLine[]]
  /** That of its first line to affect it, or failing that its weight. */
  cost: number
  /** The bonus of one that gets a save. */
  save: number | null
  /** What comes off its damage. */
  resisted: number
  /** Plain Hit Dice, which a command limit counts. */
  hitDice: number
  turnsToMist: boolean
}

/** The creature with nothing of the moment about it: near, in plain sight, and under no effect. */
function inTheOpen(creature: Target): Target {
  const clear = { distance: 0, totalCover: false, totalConcealment: false, leftOut: false }
  return { ...creature, ...clear, conditions: [], turningCheck: null }
}

/** Whether the attempt is aimed at its kind at all. */
export function isTargeted(setup: Setup, { creature }: CardSubject): boolean {
  return whyNoCandidate(setup, inTheOpen(creature))?.kind !== 'wrong-kind'
}

export function isBeyondTurning(setup: Setup, { creature }: CardSubject): boolean {
  const reason = whyNoCandidate(setup, inTheOpen(creature))?.kind
  return reason === 'immune' || reason === 'divine'
}

export function lineAt({ lines }: Pick<CardRow, 'lines'>, face: number): CardLine {
  return lines.findLast(({ from }) => from <= face)!
}

/** A figure at one face. It slides only if it does so evenly, over the whole die. */
function slidingAt(face: number, figureAt: (face: number) => number): Sliding {
  const step = figureAt(2) - figureAt(1)
  const even = step !== 0 && D20_FACES.every((each) => figureAt(each) === figureAt(1) + step * (each - 1))
  const perFace = even ? step : 0
  return { base: figureAt(face) - perFace * face, perFace }
}

function lineOf(setup: Setup, target: Target, face: number): CardLine {
  const { mode } = setup
  const thrown = (each: number): number | null => (mode.gate ? each : null)
  const { band, outcome, cost, times, saveDc } = verdictOf(setup, target, thrown(face))
  const nothing = { lasts: null, plus: { base: 0, perFace: 0 }, saveDc: null, saved: null, failedBadly: null }
  if (!band || outcome === 'unaffected') return { from: face, outcome, cost, times, ...nothing }

  const whole = (formula: NonNullable<typeof band.plus>): Sliding =>
    slidingAt(face, (each) => formula.whole(scopeAgainst(setup, target, thrown(each))))
  const resultOf = ({ outcome, lasts }: ConsequenceRule): CardResult => {
    const text = (rule: ConsequenceRule['lasts']): unknown =>
      rule && typeof rule === 'object' ? rule.text : rule
    const kin = setup.ruleSet.modes
      .flatMap(({ consequences }) => consequences)
      .filter((each) => each.outcome === outcome)
    const shared = kin.every((each) => text(each.lasts) === text(lasts))
    if (lasts === null || typeof lasts === 'string') return { outcome, lasts: shared ? null : lasts }
    if (shared && lasts.terms.size === 0) return { outcome, lasts: null }
    const groups = lasts.dice(setup.scope)
    return {
      outcome,
      lasts: { dice: groups.length > 0 ? formatDice({ groups, bonus: 0 }) : '', rounds: whole(lasts) },
    }
  }
  const saves = getsSave(setup, target)
  return {
    from: face,
    outcome,
    lasts: outcome === band.outcome ? resultOf(band).lasts : null,
    cost,
    times,
    plus: band.plus ? whole(band.plus) : nothing.plus,
    saveDc:
      saveDc === null ? null : slidingAt(face, (each) => verdictOf(setup, target, thrown(each)).saveDc!),
    saved: saves && band.saved ? resultOf(band.saved) : null,
    failedBadly:
      saves && band.failedBadly ? { ...resultOf(band.failedBadly), by: band.failedBadly.by } : null,
  }
}

/** Everything about a line but the face at which it starts. */
function gistOf(line: CardLine): string {
  return JSON.stringify({ ...line, from: 0 })
}

export function cardRowOf(setup: Setup, { name, creature }: CardSubject): CardRow {
  const target = inTheOpen(creature)
  const all = (setup.mode.gate ? D20_FACES : [1]).map((face) => lineOf(setup, target, face))
  const lines = all.filter(
    (line, index) => index === 0 || gistOf(line) !== gistOf(all[index - 1]!),
  ) as CardRow['lines']
  return {
    name,
    state: { hp: null, bolsteredTo: null },
    lines,
    cost: lines.find(({ outcome }) => outcome !== 'unaffected')?.cost ?? weightOf(setup, target).value,
    save: getsSave(setup, target) ? saveBonusAgainst(setup, target) : null,
    resisted: resistanceToDamage(setup, target),
    hitDice: target.hitDice,
    turnsToMist: target.turnsToMist,
  }
}

/** A row that fits on one line of paper. */
export interface PlainRow {
  /** The lowest face that succeeds. Null is never. */
  needed: number | null
  hit: CardLine
  /** What a lower face does, where that is anything. */
  miss: Outcome | null
  /** Where it differs from the hit. */
  natural20: Outcome | null
}

/** Null for a row that needs a line for each of its results. */
export function plainRowOf(row: Pick<CardRow, 'lines'>): PlainRow | null {
  const [on1, on19, on20] = [lineAt(row, 1), lineAt(row, 19), lineAt(row, 20)]
  const hit = on19.outcome === 'unaffected' ? on20 : on19
  const fits = (line: CardLine): boolean =>
    line === hit ||
    (line === on1 && line.outcome === 'unaffected') ||
    ((line === on1 || line.from === 20) &&
      line.outcome !== 'unaffected' &&
      gistOf({ ...line, outcome: hit.outcome }) === gistOf(hit))
  const gap = hit === on20 && on1 !== on19 && on19 !== on20
  if (gap || !row.lines.every(fits)) return null
  return {
    needed: hit.outcome === 'unaffected' ? null : hit.from,
    hit,
    miss: on1 === hit || on1.outcome === 'unaffected' ? null : on1.outcome,
    natural20: on20 === hit ? null : on20.outcome,
  }
}
