<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import Icon from './Icon.svelte'

  interface Props extends HTMLButtonAttributes {
    variant?: 'ordinary' | 'primary' | 'quiet' | 'danger'
    compact?: boolean
    icon?: string
    /** A key to show on the button. It is no part of the button's name. */
    hint?: string
  }

  let { variant = 'ordinary', compact = false, icon, hint, children, ...rest }: Props = $props()
</script>

<button type="button" {...rest} class={['button', variant, { compact }, rest.class]}>
  {#if icon}<Icon svg={icon} size={compact ? 14 : 16} />{/if}
  {@render children?.()}
  {#if hint}<kbd aria-hidden="true">{hint}</kbd>{/if}
</button>
