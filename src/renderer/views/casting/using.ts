import type { Charges } from '@shared/casting/allowances'
import type { Castable } from '@shared/casting/repertoire'
import type { Bearer } from '@shared/combat/bonuses'

/** What makes a stat block's spells and powers those of one creature in a fight. */
export interface Using {
  bearer: Bearer
  onuse: (castable: Castable) => unknown
  onspend: (name: string, allowance: Charges) => unknown
}
