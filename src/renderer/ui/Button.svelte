<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import type { Icon } from './icon'

  interface Props extends HTMLButtonAttributes {
    variant?: 'ordinary' | 'primary' | 'quiet' | 'danger'
    compact?: boolean
    icon?: Icon
    /** A key to show on the button. It is no part of the button's name. */
    hint?: string
  }

  let { variant = 'ordinary', compact = false, icon: Glyph, hint, children, ...rest }: Props = $props()
</script>

<button type="button" {...rest} class={['button', variant, { compact }, rest.class]}>
  {#if Glyph}<Glyph size={compact ? 14 : 16} />{/if}
  {@render children?.()}
  {#if hint}<kbd aria-hidden="true">{hint}</kbd>{/if}
</button>
