<script lang="ts">
  import { parseFraction } from '@shared/bestiary/notation/hit-dice'
  import { HitDice } from '@shared/model/basics'
  import { LIMITS } from '@shared/model/limits'
  import { fraction } from '@shared/text/format'
  import ParsedField, { type Parsed } from '../ui/ParsedField.svelte'

  let { value = $bindable() }: { value: number | null } = $props()

  function parse(text: string): Parsed<number | null> {
    const { data } = HitDice.safeParse(parseFraction(text))
    return data
      ? { value: data }
      : { error: `Type a whole number up to ${LIMITS.hitDice}, or 1/2, 1/4 or 1/8.` }
  }
</script>

<ParsedField
  label="Hit Dice"
  width="4.5rem"
  bind:value
  {parse}
  format={(dice) => (dice ? fraction(dice) : '')}
/>
