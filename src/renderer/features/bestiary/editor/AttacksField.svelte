<script lang="ts">
  import { parseAttacks, unreadAttack } from '@shared/bestiary/notation/attacks'
  import { writeAttacks } from '@shared/bestiary/notation/write-lines'
  import type { Attack } from '@shared/model/monster'
  import ParsedField, { type Parsed, type ValueProps } from '../../../ui/ParsedField.svelte'

  let { value = $bindable(), ...rest }: ValueProps<Attack[][]> = $props()

  function parse(text: string): Parsed<Attack[][]> {
    const unread = unreadAttack(text)
    return unread
      ? { error: `Type a name, a bonus and damage in place of “${unread}”, such as: bite +4 melee (1d6+2).` }
      : { value: parseAttacks(text) }
  }
</script>

<ParsedField rows={2} bind:value {parse} format={writeAttacks} {...rest} />
