import type { Mode, Pool, RulesId, Rulings } from '../model/rules'
import type { TurningAbility } from '../model/turning-ability'
import type { Part } from '../combat/totals'

/** What a turning leaves on a creature, and a later attempt takes into account. */
export const EFFECTS = ['turned', 'rebuked', 'commanded', 'frightened', 'weakened', 'exposed'] as const
export type Effect = (typeof EFFECTS)[number]

/** A turner at one moment, using one pool in one mode. */
export interface Turner {
  name: string
  classes: TurningAbility['classes']
  /** The score as it stands, after spells and damage. */
  charisma: number
  improvedTurning: boolean
  extraTurning: number
  pool: Pool
  /** The day's uses, where turning is prepared as a spell. */
  prepared: number | null
  bonuses: Record<'level' | 'check' | 'damage' | 'damageDice' | 'uses', Part[]>
  /** The kinds that it affects. Null is the rule set's own list. */
  targets: string[] | null
  /** Plain Hit Dice already under command. */
  commanded: number
}

export interface Creature {
  id: string
  name: string
  kinds: string[]
  hitDice: number
  /** Feet from the turner. */
  distance: number
  turnResistance: number
  will: number
  /** Null where nobody knows: damage then never destroys it. */
  hp: number | null
  totalCover: boolean
  totalConcealment: boolean
  immune: boolean
  conditions: Effect[]
  /** The check that turned it, which a dispel must match. Null is matched by any check. */
  turningCheck: number | null
  /** The weight that it is bolstered to. */
  bolsteredTo: number | null
}

/** One attempt with all that it depends on, except the dice. */
export interface Attempt {
  rules: RulesId
  /** The rule set supplies those that are left out. */
  rulings: Partial<Rulings>
  turner: Turner
  mode: Mode
  greater: boolean
  skipAffected: boolean
  creatures: Creature[]
}

export interface AttemptDice {
  /** The d20's face. */
  check: number
  /** The sum of the damage dice. Null where the attempt rolls none. */
  damage: number | null
  /** Creature id to the face of its Will save. */
  saves: Record<string, number>
}

/** An undead in plain sight at 30 ft, but for what is given. */
export function creatureOf(given: Pick<Creature, 'id' | 'hitDice'> & Partial<Creature>): Creature {
  return {
    id: given.id,
    name: given.name ?? given.id,
    kinds: given.kinds ?? ['undead'],
    hitDice: given.hitDice,
    distance: given.distance ?? 30,
    turnResistance: given.turnResistance ?? 0,
    will: given.will ?? 0,
    hp: given.hp ?? null,
    totalCover: given.totalCover ?? false,
    totalConcealment: given.totalConcealment ?? false,
    immune: given.immune ?? false,
    conditions: given.conditions ?? [],
    turningCheck: given.turningCheck ?? null,
    bolsteredTo: given.bolsteredTo ?? null,
  }
}
