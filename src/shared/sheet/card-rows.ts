import type { Outcome } from '../model/rules'
import { getsSave, rollOf, whyNoCandidate, type Creature, type Setup, type Verdict } from '../turning'

export const FACES = Array.from({ length: 20 }, (_, index) => index + 1)

/** Creatures that turning cannot tell apart, wherever they stand. */
export interface Subject {
  name: string
  creature: Creature
}

/** What the d20 does to one kind of creature, with every bonus added in. */
export interface CardRow {
  name: string
  /** The lowest face that succeeds. Null is never. */
  needed: number | null
  result: Outcome
  /** What a lower face does, where that is anything. */
  miss: Outcome | null
  /** Where it differs from the result. */
  natural20: Outcome | null
  /** Hit Dice of the budget. */
  cost: number
  /** The bonus of one that gets a save. */
  will: number | null
  /** Plain Hit Dice, which a command limit counts. */
  hitDice: number
}

/** The creature with nothing of the moment about it: near, in plain sight, and under no effect. */
export function inTheOpen(creature: Creature): Creature {
  return {
    ...creature,
    distance: 0,
    totalCover: false,
    totalConcealment: false,
    conditions: [],
    turningCheck: null,
  }
}

/** Whether the attempt is aimed at its kind at all. */
export function isTargeted(setup: Setup, { creature }: Subject): boolean {
  return whyNoCandidate(setup, inTheOpen(creature))?.kind !== 'wrong-kind'
}

export function isImmune(setup: Setup, { creature }: Subject): boolean {
  const reason = whyNoCandidate(setup, inTheOpen(creature))?.kind
  return reason === 'immune' || reason === 'divine'
}

/** The engine's verdict on each face of the d20. */
export function verdictsOf(setup: Setup, creature: Creature): Verdict[] {
  return FACES.map((face) => setup.mode.decide(creature, rollOf(setup, face)))
}

export function rowOf(setup: Setup, { name, creature }: Subject): CardRow {
  const verdicts = verdictsOf(setup, inTheOpen(creature))
  const outcomes = verdicts.map(({ outcome }) => outcome)
  const [on1, on19, on20] = [outcomes[0]!, outcomes[18]!, outcomes[19]!]
  const result = on19 === 'unaffected' ? on20 : on19
  const paid = verdicts.find(({ outcome }) => outcome !== 'unaffected')
  return {
    name,
    needed: paid ? outcomes.indexOf(result) + 1 : null,
    result,
    miss: on1 === result || on1 === 'unaffected' ? null : on1,
    natural20: on20 === result ? null : on20,
    cost: paid?.cost ?? setup.ruleSet.weight(creature, setup.rulings).value,
    will: getsSave(setup.ruleSet, creature) ? creature.will : null,
    hitDice: creature.hitDice,
  }
}
