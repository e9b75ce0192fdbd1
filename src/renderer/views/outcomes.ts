import Crosshair from '@lucide/svelte/icons/crosshair'
import Crown from '@lucide/svelte/icons/crown'
import Eye from '@lucide/svelte/icons/eye'
import Flame from '@lucide/svelte/icons/flame'
import Footprints from '@lucide/svelte/icons/footprints'
import Hand from '@lucide/svelte/icons/hand'
import Minus from '@lucide/svelte/icons/minus'
import ShieldPlus from '@lucide/svelte/icons/shield-plus'
import Skull from '@lucide/svelte/icons/skull'
import TrendingDown from '@lucide/svelte/icons/trending-down'
import Unlink from '@lucide/svelte/icons/unlink'
import type { Outcome } from '@shared/model/rules'
import type { Icon } from '../ui/icon'

export const OUTCOME_ICONS: Record<Outcome, Icon> = {
  destroyed: Skull,
  commanded: Crown,
  damaged: Flame,
  turned: Footprints,
  rebuked: Hand,
  weakened: TrendingDown,
  exposed: Crosshair,
  frightened: Eye,
  freed: Unlink,
  bolstered: ShieldPlus,
  unaffected: Minus,
}

/** As CSS, so that it follows the theme. */
export function colourOf(outcome: Outcome): string {
  return `var(--${outcome})`
}
