<script lang="ts" generics="Value extends number | null">
  import { parseNumber, type NumberRule } from './numbers'
  import ParsedField, { type Parsed, type ValueProps } from './ParsedField.svelte'

  interface Props extends ValueProps<Value>, NumberRule {
    /** Says what else is wrong with the number, if anything is. */
    check?: (value: number) => string | undefined
    /** "+60" and "-10" count from the value that was there. */
    adds?: boolean
    format?: (value: number) => string
  }

  // prettier-ignore
  let { value = $bindable(), min, max, optional, fractions, adds, check, format = String, width = '4.5rem', ...rest }: Props = $props()

  function parse(text: string, before: Value): Parsed<Value> {
    const parsed = parseNumber(text, { min, max, optional, fractions }, adds ? before : null)
    const error = 'value' in parsed && parsed.value !== null && check?.(parsed.value)
    return error ? { error } : (parsed as Parsed<Value>)
  }
</script>

<ParsedField
  bind:value
  {parse}
  format={(number) => (number === null ? '' : format(number))}
  {width}
  onfocus={(event) => event.currentTarget.select()}
  {...rest}
/>
