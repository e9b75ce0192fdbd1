import { actionOf, isEnabled, runAction, shownKeys } from '../../state/actions'
import type { MenuItem } from '../../ui/Menu.svelte'

/** The items of a menu, from groups of action ids. */
export function menuItems(...groups: string[][]): MenuItem[] {
  return groups.flatMap((ids) =>
    ids
      .flatMap((id) => actionOf(id) ?? [])
      .map(({ id, label, keys }, index) => ({
        label,
        hint: keys && shownKeys(keys),
        disabled: !isEnabled(id),
        apart: index === 0,
        run: () => runAction(id),
      })),
  )
}
