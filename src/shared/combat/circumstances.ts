import type { TypedBonus } from '../model/effect'
import { bonuses, CONDITION_RULES } from './condition-kinds'

interface CircumstanceRule {
  /** Whose figures it changes, in an attack. */
  of: 'attacker' | 'target'
  bonuses: readonly TypedBonus[]
}

/** What holds for one roll, and is named by whoever makes it. */
export const CIRCUMSTANCES = {
  flanking: { of: 'attacker', bonuses: bonuses({ meleeAttack: 2 }) },
  charging: { of: 'attacker', bonuses: bonuses({ meleeAttack: 2 }) },
  'higher ground': { of: 'attacker', bonuses: bonuses({ meleeAttack: 1 }) },
  'fighting defensively': { of: 'attacker', bonuses: CONDITION_RULES['fighting defensively'].bonuses! },
  cover: { of: 'target', bonuses: bonuses({ ac: 4, ref: 2 }) },
  concealment: { of: 'target', bonuses: bonuses({ concealment: 20 }, 'concealment') },
  'total concealment': { of: 'target', bonuses: bonuses({ concealment: 50 }, 'concealment') },
} as const satisfies Record<string, CircumstanceRule>
export type Circumstance = keyof typeof CIRCUMSTANCES

const ground = (value: number, type: string | null): TypedBonus[] =>
  bonuses({ attack: value, damage: value, saves: value }, type)

/** What a site does to the undead in it, by the id of its preset. */
export const GROUNDS: ReadonlyMap<string, { name: string; bonuses: TypedBonus[] }> = new Map([
  ['consecrate', { name: 'consecrate', bonuses: ground(-1, null) }],
  ['consecrate-altar', { name: 'consecrate', bonuses: ground(-2, null) }],
  ['desecrate', { name: 'desecrate', bonuses: ground(1, 'profane') }],
  ['desecrate-altar', { name: 'desecrate', bonuses: ground(2, 'profane') }],
])
