import type { Rules } from '@shared/model/rule-set'
import { BUILT_IN_RULES } from '@shared/turning'
import { workspace } from './workspace.svelte'

/**
 * Those built in, then the DM's own once the library is loaded. The open campaign's copy stands in for the one that
 * it was made from, or after them all if that is gone.
 */
export function ruleChoices(): Rules[] {
  const own = workspace.library?.ruleSets ?? []
  const played = workspace.campaign?.rules
  if (typeof played !== 'object') return [...BUILT_IN_RULES, ...own]
  const kept = own.some(({ id }) => id === played.id) ? own : [...own, played]
  return [...BUILT_IN_RULES, ...kept.map((each) => (each.id === played.id ? played : each))]
}
