<!-- @component A list of words, typed with commas between them. -->
<script lang="ts">
  import ParsedField, { type Parsed, type ValueProps } from './ParsedField.svelte'

  let { value = $bindable(), ...rest }: ValueProps<string[]> = $props()

  function parse(text: string): Parsed<string[]> {
    const tags = text.split(/[,;]/).map((tag) => tag.trim())
    return { value: [...new Set(tags.filter(Boolean))] }
  }
</script>

<ParsedField bind:value {parse} format={(tags) => tags.join(', ')} {...rest} />
