<!-- @component One of a monster's lists of words, held to what that list can store. -->
<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import { Monster } from '@shared/model/monster'
  import ParsedField, { type Parsed, type ValueProps } from '../../../ui/ParsedField.svelte'

  interface Props extends ValueProps<string[]> {
    of: 'subtypes' | 'kinds' | 'tags'
  }

  let { value = $bindable(), of, ...rest }: Props = $props()

  function parse(text: string): Parsed<string[]> {
    const { data } = Monster.shape[of].safeParse(text.split(/[,;]/).filter((word) => word.trim()))
    return data
      ? { value: [...new Set(data)] }
      : { error: `Type fewer ${of}, with commas between them, each of at most ${LIMITS.name} characters.` }
  }
</script>

<ParsedField bind:value {parse} format={(words) => words.join(', ')} {...rest} />
