import bookOpenIcon from 'lucide-static/icons/book-open.svg?raw'
import chartColumnIcon from 'lucide-static/icons/chart-column.svg?raw'
import scaleIcon from 'lucide-static/icons/scale.svg?raw'
import scrollTextIcon from 'lucide-static/icons/scroll-text.svg?raw'
import settingsIcon from 'lucide-static/icons/settings.svg?raw'
import swordsIcon from 'lucide-static/icons/swords.svg?raw'
import usersIcon from 'lucide-static/icons/users.svg?raw'
import type { ScreenId } from '../state/feature'
import { workspace } from '../state/workspace.svelte'

export const SCREENS: { id: ScreenId; label: string; icon: string }[] = [
  { id: 'encounters', label: 'Encounters', icon: swordsIcon },
  { id: 'party', label: 'Party', icon: usersIcon },
  { id: 'bestiary', label: 'Bestiary', icon: bookOpenIcon },
  { id: 'history', label: 'History', icon: scrollTextIcon },
  { id: 'odds', label: 'Odds', icon: chartColumnIcon },
  { id: 'rules', label: 'Rules', icon: scaleIcon },
  { id: 'settings', label: 'Settings', icon: settingsIcon },
]

export function currentScreen(): ScreenId {
  return SCREENS.find(({ id }) => id === workspace.place.screen)?.id ?? 'encounters'
}

/** From another screen, Encounters leads back to the open fight; from the fight, to the list. */
export function goToScreen(screen: ScreenId): void {
  const toList = screen === 'encounters' && currentScreen() === screen
  void workspace.go(toList ? { screen, encounterId: null } : { screen })
}
