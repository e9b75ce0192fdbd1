import type { Component } from 'svelte'

interface Closable {
  onclose: () => void
}

interface OpenDialog {
  component: Component<Closable>
  props: Closable
}

let stack: OpenDialog[] = $state.raw([])

export function openDialogs(): OpenDialog[] {
  return stack
}

export function closeDialogs(): void {
  stack = []
}

/** Mounts a dialog over the app until it calls its `onclose`. */
export function openDialog<Props extends Closable>(
  component: Component<Props>,
  props: Omit<Props, 'onclose'>,
): void {
  const onclose = (): void => void (stack = stack.filter((other) => other !== dialog))
  const dialog = { component, props: { ...props, onclose } } as unknown as OpenDialog
  stack = [...stack.filter((other) => other.component !== dialog.component), dialog]
}
