<!-- @component A choice within a sentence. Each option is a value and its words. -->
<script lang="ts" generics="Value">
  import Select from '../../../ui/Select.svelte'
  import { fitting } from './fit'

  interface Props {
    label: string
    value: Value
    options: readonly (readonly [Value, string])[]
    error?: string
    onchange: (value: Value) => void
  }

  let { options, ...rest }: Props = $props()
  const shown = $derived(options.find(([value]) => value === rest.value)?.[1] ?? '')
</script>

<Select
  hideLabel
  width={fitting(shown, '2.75rem')}
  options={options.map(([value, label]) => ({ value, label }))}
  {...rest}
/>
