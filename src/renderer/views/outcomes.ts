import crosshairIcon from 'lucide-static/icons/crosshair.svg?raw'
import crownIcon from 'lucide-static/icons/crown.svg?raw'
import eyeIcon from 'lucide-static/icons/eye.svg?raw'
import flameIcon from 'lucide-static/icons/flame.svg?raw'
import footprintsIcon from 'lucide-static/icons/footprints.svg?raw'
import handIcon from 'lucide-static/icons/hand.svg?raw'
import minusIcon from 'lucide-static/icons/minus.svg?raw'
import shieldPlusIcon from 'lucide-static/icons/shield-plus.svg?raw'
import skullIcon from 'lucide-static/icons/skull.svg?raw'
import trendingDownIcon from 'lucide-static/icons/trending-down.svg?raw'
import unlinkIcon from 'lucide-static/icons/unlink.svg?raw'
import type { Outcome } from '@shared/model/rules'

export const OUTCOME_ICONS: Record<Outcome, string> = {
  destroyed: skullIcon,
  commanded: crownIcon,
  damaged: flameIcon,
  turned: footprintsIcon,
  rebuked: handIcon,
  weakened: trendingDownIcon,
  exposed: crosshairIcon,
  frightened: eyeIcon,
  freed: unlinkIcon,
  bolstered: shieldPlusIcon,
  unaffected: minusIcon,
}

/** As CSS, so that it follows the theme. */
export function colourOf(outcome: Outcome): string {
  return `var(--${outcome})`
}
