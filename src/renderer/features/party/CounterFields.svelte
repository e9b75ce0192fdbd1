<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import type { Counter } from '@shared/model/power'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import RowsField from '../../views/RowsField.svelte'

  let { counters = $bindable() }: { counters: Counter[] } = $props()

  /** What is spent is kept under the name. */
  function repeated(name: string, own: Counter): string | undefined {
    return counters.some((other) => other !== own && other.name.trim() === name.trim())
      ? 'Another counter has that name.'
      : undefined
  }
</script>

<RowsField
  noun="counter"
  items={counters}
  blank={{ name: '', perDay: 1 }}
  most={LIMITS.powers}
  onchange={(items) => (counters = items)}
>
  {#snippet row(counter, change)}
    <TextField
      label="Counter"
      placeholder="Smite evil"
      required="Type a name, or remove the line."
      most={LIMITS.name}
      check={(name) => repeated(name, counter)}
      value={counter.name}
      oninput={(name) => change({ name })}
    />
    <NumberField
      label="A day"
      width="3.5rem"
      min={1}
      max={LIMITS.hitPoints}
      value={counter.perDay}
      oninput={(perDay) => change({ perDay })}
    />
  {/snippet}
</RowsField>
