import type { Monster } from '../../model/monster'

export const GHOST_ATTACKS = [
  'corrupting gaze',
  'corrupting touch',
  'draining touch',
  'frightful moan',
  'horrific appearance',
  'malevolence',
  'telekinesis',
] as const
export type GhostAttack = (typeof GHOST_ATTACKS)[number]

/** What a template must know that a stat block does not say. */
export interface Choices {
  /** How many of its Hit Dice come from class levels. */
  classLevels: number
  casterLevel: number
  naturalArmor: number
  /** What its armor, and its shield, add to its Armor Class. */
  wornArmor: number
  shield: number
  ghostAttacks: GhostAttack[]
  addedHitDice: number
}

export interface Template {
  name: string
  /** The choices that it reads. */
  asks: (keyof Choices)[]
  /** A sentence on why the creature does not qualify, or null if it does. */
  obstacle(base: Monster, choices: Choices): string | null
  /** The fields that change. */
  changes(base: Monster, choices: Choices): Partial<Monster>
}
