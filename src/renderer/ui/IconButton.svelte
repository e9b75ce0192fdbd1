<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import Button from './Button.svelte'
  import type { Icon } from './icon'

  interface Props extends HTMLButtonAttributes {
    label: string
    icon: Icon
    compact?: boolean
  }

  let { label, ...rest }: Props = $props()
</script>

<Button variant="quiet" class="square" aria-label={label} title={label} {...rest} />
