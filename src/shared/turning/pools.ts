import type { Mode, Pool, RulesId } from '../model/rules'
import type { TurningAbility } from '../model/turning-ability'
import { capitalised } from '../text/format'
import type { Turner } from './attempt'
import { hasTurning } from './figures'
import type { ModeRule, Period, RuleSet } from './rule-set'
import { modeOf, ruleSetOf } from './rule-sets'
import { dailyUses } from './rule-sets/common'
import { atLeast, totalOf, type Total } from '../combat/totals'

export const GREATER_TURNINGS_A_DAY = 1

/** A domain turns the opposite element, and masters its own. */
const DOMAINS: Record<Exclude<Pool, 'undead'>, { opposite: string | null; modes: readonly Mode[] }> = {
  air: { opposite: 'earth', modes: ['turn', 'rebuke', 'bolster'] },
  earth: { opposite: 'air', modes: ['turn', 'rebuke', 'bolster'] },
  fire: { opposite: 'water', modes: ['turn', 'rebuke', 'bolster'] },
  water: { opposite: 'fire', modes: ['turn', 'rebuke', 'bolster'] },
  plant: { opposite: null, modes: ['rebuke'] },
}

function hasNegativeModes({ modes }: RuleSet): boolean {
  return modes.some(({ energy }) => energy === 'negative')
}

/** None for a character who does not turn. */
export function poolsOf(ability: TurningAbility): Pool[] {
  if (!hasTurning(ability)) return []
  return ['undead', ...new Set(ability.domains.filter((domain) => domain !== 'sun'))]
}

export function poolLabel(pool: Pool): string {
  return pool === 'undead' ? 'Undead' : `${capitalised(pool)} domain`
}

/** The modes open to a turner, the usual one first. Where a rule set has no negative modes, everyone uses its own. */
export function modesOf(rules: RulesId, ability: TurningAbility, pool: Pool = 'undead'): ModeRule[] {
  const ruleSet = ruleSetOf(rules)
  if (!hasNegativeModes(ruleSet)) return [...ruleSet.modes]
  return ruleSet.modes.filter(({ id, energy }) =>
    pool === 'undead' ? energy === ability.energy : DOMAINS[pool].modes.includes(id),
  )
}

export function targetsOf(rules: RulesId, ability: TurningAbility, pool: Pool, mode: Mode): string[] {
  const ruleSet = ruleSetOf(rules)
  if (pool === 'undead') return [...((ruleSet.faithsChooseTargets && ability.unholyKinds) || ruleSet.targets)]
  const { opposite } = DOMAINS[pool]
  if (!opposite || modeOf(rules, mode).energy === 'negative') return [pool]
  return hasNegativeModes(ruleSet) ? [opposite] : [opposite, pool]
}

/** Whether the turner has greater turning, and it would count. */
export function offersGreater(rules: RulesId, ability: TurningAbility, pool: Pool, mode: Mode): boolean {
  return pool === 'undead' && ability.domains.includes('sun') && modeOf(rules, mode).greater
}

/** When a pool's uses come back. A domain's, and those prepared as spells, are daily under any rule set. */
export function periodOf(rules: RulesId, { prepared }: Pick<TurningAbility, 'prepared'>, pool: Pool): Period {
  return pool === 'undead' && prepared === null ? ruleSetOf(rules).period : 'day'
}

/** The maximum for the pool's period. */
export function usesOf(rules: RulesId, turner: Turner): Total {
  if (!hasTurning(turner)) return totalOf([])
  if (turner.prepared !== null) return totalOf([{ label: 'prepared', value: turner.prepared }])
  const ruleSet = ruleSetOf(rules)
  const base =
    periodOf(rules, turner, turner.pool) === ruleSet.period ? ruleSet.uses(turner) : dailyUses(turner, 0)
  return atLeast(0, totalOf([...base.parts, ...turner.bonuses.uses]))
}
