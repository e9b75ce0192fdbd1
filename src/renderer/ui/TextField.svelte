<script lang="ts">
  import ParsedField, { type Parsed, type ValueProps } from './ParsedField.svelte'

  interface Props extends Omit<ValueProps<string>, 'required'> {
    /** What to say while it is empty, such as "Type a name." */
    required?: string
    /** The most characters. */
    most?: number
    /** Says what is wrong with the text, if anything is. */
    check?: (text: string) => string | undefined
  }

  let { value = $bindable(), required, most, check, ...rest }: Props = $props()

  function parse(text: string): Parsed<string> {
    if (required && !text.trim()) return { error: required }
    if (most && text.length > most)
      return { error: `Type at most ${most} characters; this has ${text.length}.` }
    const error = check?.(text)
    return error ? { error } : { value: text }
  }
</script>

<ParsedField bind:value {parse} format={String} {...rest} />
