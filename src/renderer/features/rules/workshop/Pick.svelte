<!-- @component A choice within a sentence. Each option is a value and its words. -->
<script lang="ts" generics="Value">
  import Select from '../../../ui/Select.svelte'

  interface Props {
    label: string
    value: Value
    options: readonly (readonly [Value, string])[]
    error?: string
    onchange: (value: Value) => void
  }

  let { options, ...rest }: Props = $props()
</script>

<Select hideLabel width="auto" options={options.map(([value, label]) => ({ value, label }))} {...rest} />
