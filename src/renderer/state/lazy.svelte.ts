import type { Component } from 'svelte'

/** The component may take any of the props, or none. */
export type ComponentImport<Props extends object> = () => Promise<{
  default: Component<Props> | Component<Record<string, never>>
}>

/** A component that is read from the disk when it is first wanted, and is at hand without a wait from then on. */
export class Lazy<Props extends object> {
  component: Component<Props> | undefined = $state.raw()

  constructor(private readonly loader: ComponentImport<Props>) {}

  async load(): Promise<void> {
    this.component = (await this.loader()).default as Component<Props>
  }
}
