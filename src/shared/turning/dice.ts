import { formatDice, rollDice, rollDie, type Dice, type Random } from '../dice/dice'
import type { Attempt, AttemptDice } from './attempt'
import type { ConsequenceRule, TurningSave } from './rule-set'
import { getsSave } from './saves'
import { setUp, type Setup } from './setup'

/** Dice that are thrown together, of which only the sum is asked for. */
export interface Handful {
  /** "2d6". */
  label: string
  groups: Dice['groups']
  min: number
  max: number
}

export interface DiceNeeded {
  check: boolean
  /** Null where the amount has no dice. */
  damage: Handful | null
  /** For how long effects last. One throw serves every creature. */
  rounds: Handful[]
  save: TurningSave
  /** Ids of the candidates that get a save if the attempt affects them. */
  saves: string[]
}

type Faces = Readonly<Record<string, number | null | undefined>>

/** The faces typed so far. */
export interface TypedDice {
  check?: number | null
  damage?: number | null
  saves?: Faces
  rounds?: Faces
}

export interface DiceProblem {
  die: keyof TypedDice
  /** Whose save it is, or which dice for rounds. */
  id?: string
  message: string
}

export function handfulOf(groups: Dice['groups']): Handful | null {
  if (groups.length === 0) return null
  return {
    label: formatDice({ groups, bonus: 0 }),
    groups,
    min: groups.reduce((sum, { count }) => sum + count, 0),
    max: groups.reduce((sum, { count, sides }) => sum + count * sides, 0),
  }
}

export function diceOfEnding({ scope }: Pick<Setup, 'scope'>, { lasts }: ConsequenceRule): Handful | null {
  return lasts && typeof lasts === 'object' ? handfulOf(lasts.dice(scope)) : null
}

export function diceOfSetup(setup: Setup): DiceNeeded {
  const { mode, amount, candidates } = setup
  const endings = mode.consequences.flatMap((each) => diceOfEnding(setup, each) ?? [])
  return {
    check: mode.gate !== null,
    damage: handfulOf(amount?.dice ?? []),
    rounds: [...new Map(endings.map((each) => [each.label, each])).values()],
    save: mode.save?.kind ?? 'will',
    saves: candidates.filter((target) => getsSave(setup, target)).map(({ id }) => id),
  }
}

export function diceNeeded(attempt: Attempt): DiceNeeded {
  return diceOfSetup(setUp(attempt))
}

/** An id is the user's text, and may be the name of something that every object inherits. */
export function faceIn(faces: Faces | undefined, id: string): number | null {
  return faces && Object.hasOwn(faces, id) ? (faces[id] ?? null) : null
}

/** Keeps the faces that the attempt can use, and rolls the rest. */
export function rollMissing(attempt: Attempt, typed: TypedDice, random: Random): AttemptDice {
  const needed = diceNeeded(attempt)
  // Every die is rolled, typed or not, so that with one seed the typing of a face moves no other.
  const either = (face: number | null | undefined, rolled: number): number => face ?? rolled
  const d20 = (face?: number | null): number => either(face, rollDie(20, random))
  const sum = ({ groups }: Handful, face?: number | null): number =>
    either(face, rollDice({ groups, bonus: 0 }, random).total)
  const check = needed.check ? d20(typed.check) : null
  const damage = needed.damage && sum(needed.damage, typed.damage)
  const rounds = needed.rounds.map((each) => [each.label, sum(each, faceIn(typed.rounds, each.label))])
  const saves = Object.fromEntries(needed.saves.map((id) => [id, d20(faceIn(typed.saves, id))]))
  return { check, damage, saves, ...(rounds.length > 0 && { rounds: Object.fromEntries(rounds) }) }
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
  if (needed.check) examine({ die: 'check' }, typed.check, d20)
  if (needed.damage) examine({ die: 'damage' }, typed.damage, needed.damage)
  for (const [id, face] of Object.entries(typed.saves ?? {})) examine({ die: 'saves', id }, face, d20)
  for (const each of needed.rounds)
    examine({ die: 'rounds', id: each.label }, faceIn(typed.rounds, each.label), each)
  return problems
}
