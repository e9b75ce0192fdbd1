import BookOpen from '@lucide/svelte/icons/book-open'
import ChartColumn from '@lucide/svelte/icons/chart-column'
import Scale from '@lucide/svelte/icons/scale'
import ScrollText from '@lucide/svelte/icons/scroll-text'
import Settings from '@lucide/svelte/icons/settings'
import Swords from '@lucide/svelte/icons/swords'
import Users from '@lucide/svelte/icons/users'
import type { ScreenId } from '../state/feature'
import { workspace } from '../state/workspace.svelte'
import type { Icon } from '../ui/icon'

export const SCREENS: { id: ScreenId; label: string; icon: Icon }[] = [
  { id: 'encounters', label: 'Encounters', icon: Swords },
  { id: 'party', label: 'Party', icon: Users },
  { id: 'bestiary', label: 'Bestiary', icon: BookOpen },
  { id: 'history', label: 'History', icon: ScrollText },
  { id: 'odds', label: 'Odds', icon: ChartColumn },
  { id: 'rules', label: 'Rules', icon: Scale },
  { id: 'settings', label: 'Settings', icon: Settings },
]

export function currentScreen(): ScreenId {
  return SCREENS.find(({ id }) => id === workspace.place.screen)?.id ?? 'encounters'
}

/** From another screen, Encounters leads back to the open fight; from the fight, to the list. */
export function goToScreen(screen: ScreenId): void {
  const toList = screen === 'encounters' && currentScreen() === screen
  void workspace.go(toList ? { screen, encounterId: null } : { screen })
}
