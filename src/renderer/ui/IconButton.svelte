<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import Button from './Button.svelte'

  interface Props extends HTMLButtonAttributes {
    label: string
    icon: string
    compact?: boolean
  }

  let { label, ...rest }: Props = $props()
</script>

<Button variant="quiet" class="square" aria-label={label} title={label} {...rest} />
