<script lang="ts">
  import { LONGEST_LINE } from '@shared/model/monster'
  import type { ComponentProps } from 'svelte'
  import TextField from '../../../ui/TextField.svelte'

  let { value = $bindable(), ...rest }: ComponentProps<typeof TextField> = $props()
</script>

<TextField most={LONGEST_LINE} bind:value {...rest} />
