import type { Component } from 'svelte'

/** A Lucide icon, imported alone: `import Sun from '@lucide/svelte/icons/sun'`. */
export type Icon = Component<{ size?: number }>
