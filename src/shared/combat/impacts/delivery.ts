import type { Power } from '../../model/power'
import type { Circumstance } from '../circumstances'
import type { Affliction } from '../conditions'

/** What a rider, a power, a spell or a typed line brings to each creature that it reaches. */
export interface Delivery extends Partial<Power> {
  /** Empty for a typed line. */
  name: string
  /** Besides `condition`. A duration is as a DM types it, and empty if it lasts. */
  afflictions?: readonly { affliction: Affliction; duration: string }[]
  /** The part of the damage that this creature gets, before any save. */
  share?: number
  leavesOneHp?: boolean
  /** Its positive or negative energy heals nobody. */
  harmOnly?: boolean
  /** What the save is against, besides the descriptors: "spells". */
  versus?: readonly string[]
  circumstances?: readonly Circumstance[]
}
