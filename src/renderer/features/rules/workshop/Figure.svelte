<!-- @component A small number within a sentence. -->
<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import NumberField from '../../../ui/NumberField.svelte'

  interface Props {
    label: string
    value: number
    min?: number
    max?: number
    fractions?: boolean
    oninput: (value: number) => void
  }

  let { min = 0, max = LIMITS.level, ...rest }: Props = $props()
</script>

<NumberField hideLabel width="3rem" {min} {max} {...rest} />
