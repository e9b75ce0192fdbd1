<!-- @component A figure of a stat block, which may be left empty. -->
<script lang="ts">
  import { Bonus } from '@shared/model/basics'
  import NumberField from '../../../ui/NumberField.svelte'

  interface Props {
    label: string
    value: number | null
    min?: number
  }

  let { value = $bindable(), min = Bonus.minValue ?? 0, ...rest }: Props = $props()
</script>

<NumberField optional {min} max={Bonus.maxValue ?? 0} width="3.6rem" bind:value {...rest} />
