<script lang="ts">
  import { fraction } from '@shared/text/format'
  import NumberField from '../../../ui/NumberField.svelte'

  let { value = $bindable(), ...rest }: { label: string; value: number | null; width?: string } = $props()
</script>

<NumberField optional fractions min={0} max={1000} format={fraction} bind:value {...rest} />
