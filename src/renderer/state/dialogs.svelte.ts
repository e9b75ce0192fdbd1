import type { Component } from 'svelte'
import { fight } from './fight.svelte'
import { workspace } from './workspace.svelte'

interface Closable {
  onclose: () => void
}

interface OpenDialog {
  component: Component<Closable>
  props: Closable
  hasSubject: () => boolean
}

let stack: OpenDialog[] = $state.raw([])
const standing = $derived(stack.filter(({ hasSubject }) => hasSubject()))

/** Whether the campaign, the fight and the creatures that the DM is looking at now are still there. */
function watchSubject(): () => boolean {
  const campaignId = workspace.campaign?.id
  const { encounter, targetIds } = fight
  return () => {
    if (workspace.campaign?.id !== campaignId) return false
    if (!encounter) return true
    const now = fight.encounter
    return (
      now?.id === encounter.id &&
      now.status === encounter.status &&
      targetIds.every((id) => id in now.combatants)
    )
  }
}

export function openDialogs(): OpenDialog[] {
  return standing
}

/** Call in an effect: a dialog that has lost its subject must not come back with it. */
export function forgetOrphans(): void {
  if (standing.length < stack.length) stack = standing
}

export function closeDialogs(): void {
  stack = []
}

/** Mounts a dialog over the app until it calls its `onclose`, or until what it was opened on is gone. */
export function openDialog<Props extends Closable>(
  component: Component<Props>,
  props: Omit<Props, 'onclose'>,
): void {
  const onclose = (): void => void (stack = stack.filter((other) => other !== dialog))
  const dialog = {
    component,
    props: { ...props, onclose },
    hasSubject: watchSubject(),
  } as unknown as OpenDialog
  stack = [...stack.filter((other) => other.component !== dialog.component), dialog]
}
