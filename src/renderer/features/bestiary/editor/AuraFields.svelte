<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import type { Aura } from '@shared/model/monster'
  import NumberField from '../../../ui/NumberField.svelte'
  import Select from '../../../ui/Select.svelte'
  import TextField from '../../../ui/TextField.svelte'

  let { aura = $bindable() }: { aura: Aura | null } = $props()

  const KINDS = [
    { value: null, label: 'None' },
    { value: 'desecrating', label: 'Desecrating' },
    { value: 'resistance', label: 'Turn resistance' },
  ] as const

  function choose(kind: Aura['kind'] | null): void {
    if (kind === 'resistance') aura = { kind, range: 10, turnResistance: 6, subtype: null }
    else aura = kind && { kind, range: 20 }
  }
</script>

<div class="fields">
  <Select label="Aura" width="9.5rem" options={KINDS} value={aura?.kind ?? null} onchange={choose} />
  {#if aura}<NumberField label="Range (ft)" min={0} max={LIMITS.feet} bind:value={aura.range} />{/if}
  {#if aura?.kind === 'resistance'}
    {const granted = $derived(aura)}
    <NumberField label="Raises it to" min={0} max={1000} bind:value={aura.turnResistance} />
    <TextField
      label="Of the subtype"
      placeholder="Any"
      width="7rem"
      most={LIMITS.name}
      bind:value={() => granted.subtype ?? '', (text) => (granted.subtype = text.trim() || null)}
    />
  {/if}
</div>
