import { rollDice, rollDie, type Random } from '../dice/dice'
import type { Attempt, AttemptDice } from './attempt'
import { getsSave } from './saves'
import { setUp, type Setup } from './setup'

export const DAMAGE_DIE = 6

export interface DiceNeeded {
  /** Null where the attempt rolls no damage dice. The label is such as "2d6". */
  damage: { label: string; count: number; min: number; max: number } | null
  /** Ids of the candidates that get a Will save if the roll affects them. */
  saves: string[]
}

/** The faces typed so far. */
export interface TypedDice {
  check?: number | null
  damage?: number | null
  saves?: Readonly<Record<string, number | null | undefined>>
}

export interface DiceProblem {
  die: 'check' | 'damage' | 'save'
  /** Whose save it is. */
  id?: string
  message: string
}

export function diceOfSetup({ damage, candidates, ruleSet }: Setup): DiceNeeded {
  const count = damage?.dice ?? 0
  return {
    damage: count ? { label: `${count}d${DAMAGE_DIE}`, count, min: count, max: count * DAMAGE_DIE } : null,
    saves: candidates.filter((creature) => getsSave(ruleSet, creature)).map(({ id }) => id),
  }
}

/** What an attempt rolls besides its d20. */
export function diceNeeded(attempt: Attempt): DiceNeeded {
  return diceOfSetup(setUp(attempt))
}

/** An id is the user's text, and may be the name of something that every object inherits. */
export function saveFace({ saves = {} }: TypedDice, id: string): number | null {
  return Object.hasOwn(saves, id) ? (saves[id] ?? null) : null
}

/** Keeps the faces that the attempt can use, and rolls the rest. */
export function rollMissing(attempt: Attempt, typed: TypedDice, random: Random): AttemptDice {
  const { damage, saves } = diceNeeded(attempt)
  const rollDamage = (count: number): number =>
    rollDice({ groups: [{ count, sides: DAMAGE_DIE }], bonus: 0 }, random).total
  return {
    check: typed.check ?? rollDie(20, random),
    damage: damage && (typed.damage ?? rollDamage(damage.count)),
    saves: Object.fromEntries(saves.map((id) => [id, saveFace(typed, id) ?? rollDie(20, random)])),
  }
}

/** Faces that the dice do not have. An empty die is no problem. */
export function diceProblems(needed: DiceNeeded, typed: TypedDice): DiceProblem[] {
  const problems: DiceProblem[] = []
  const d20 = { label: 'A d20', min: 1, max: 20 }
  const examine = (
    where: Omit<DiceProblem, 'message'>,
    face: number | null | undefined,
    die: typeof d20,
  ): void => {
    if (face == null || (Number.isInteger(face) && face >= die.min && face <= die.max)) return
    const message = `${die.label} cannot roll ${face}. Type a whole number from ${die.min} to ${die.max}.`
    problems.push({ ...where, message })
  }
  examine({ die: 'check' }, typed.check, d20)
  if (needed.damage) examine({ die: 'damage' }, typed.damage, needed.damage)
  for (const [id, face] of Object.entries(typed.saves ?? {})) examine({ die: 'save', id }, face, d20)
  return problems
}
