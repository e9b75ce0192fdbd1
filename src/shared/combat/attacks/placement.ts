import type { Circumstance } from '../circumstances'
import { vantageOf, type Standoff } from '../tactics'

/** What follows from where an attacker and its target stand. The DM's word in the pane comes before it. */
export interface Footing {
  circumstances: Circumstance[]
  /** Why the blow should not be possible: "behind total cover". It is a warning, and stops nothing. */
  hindrance: string | null
}

export function placementOf(standoff: Standoff): Footing {
  const { totalCover, totalConcealment } = standoff.target.combatant
  const vantage = vantageOf(standoff)
  const circumstances: Circumstance[] = []
  if (vantage?.flanking) circumstances.push('flanking')
  if (vantage?.cover === 'cover' || vantage?.cover === 'soft') circumstances.push('cover')
  if (totalConcealment) circumstances.push('total concealment')

  if (totalCover || vantage?.cover === 'total') return { circumstances, hindrance: 'behind total cover' }
  const isTooFar = vantage && standoff.range === 'melee' && !vantage.inReach
  return {
    circumstances,
    hindrance: isTooFar ? `${vantage.feet} ft away, beyond a reach of ${vantage.reach} ft` : null,
  }
}
