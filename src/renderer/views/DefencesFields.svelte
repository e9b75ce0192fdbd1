<!-- @component The defences of a monster or a character, typed as a stat block words them. -->
<script lang="ts">
  import {
    parsePassedBy,
    parseReductions,
    parseResistances,
    parseWords,
    writePassedBy,
    writeReduction,
    writeResistances,
  } from '@shared/bestiary/notation/defences'
  import type { Defences, PassedBy } from '@shared/model/defences'
  import { LIMITS } from '@shared/model/limits'
  import Checkbox from '../ui/Checkbox.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import ParsedField, { type Parsed } from '../ui/ParsedField.svelte'
  import Select from '../ui/Select.svelte'

  let { defences = $bindable() }: { defences: Defences } = $props()

  const EVASIONS = [
    { value: null, label: 'None' },
    { value: 'evasion', label: 'Evasion' },
    { value: 'improved evasion', label: 'Improved' },
  ] as const
  const AMOUNT = { optional: true, min: 0, max: 999, width: '6.5rem' }

  function set(change: Partial<Defences>): void {
    defences = { ...defences, ...change }
  }

  function reductions(text: string): Parsed<Defences['reductions']> {
    const value = text.trim() ? parseReductions(text) : []
    return value ? { value } : { error: 'Type an amount and what overcomes it: 5/silver, or 5/-.' }
  }

  function resistances(text: string): Parsed<Defences['resistances']> {
    const value = parseResistances(text)
    return value ? { value } : { error: 'Type each energy with its amount: fire 10, cold 5.' }
  }

  function words(text: string): Parsed<string[]> {
    const value = parseWords(text)
    return value.length > LIMITS.defences ? { error: `Type at most ${LIMITS.defences}.` } : { value }
  }

  function regenerate(amount: number | null): void {
    set({
      regeneration: amount ? { amount, passedBy: defences.regeneration?.passedBy ?? lastPassedBy } : null,
    })
  }

  /** Outlives the moment in which the amount is empty, while it is retyped. */
  let lastPassedBy: PassedBy | null = defences.regeneration?.passedBy ?? null

  function pass(amount: number, passedBy: PassedBy | null): void {
    lastPassedBy = passedBy
    set({ regeneration: { amount, passedBy } })
  }
</script>

<div class="fields">
  <ParsedField
    label="Damage reduction"
    placeholder="10/silver and magic"
    parse={reductions}
    format={(list) => list.map(writeReduction).join(', ')}
    bind:value={() => defences.reductions, (reductions) => set({ reductions })}
  />
  <ParsedField
    label="Resistances"
    placeholder="fire 10, cold 5"
    parse={resistances}
    format={writeResistances}
    bind:value={() => defences.resistances, (resistances) => set({ resistances })}
  />
</div>
<div class="fields">
  <ParsedField
    label="Immunities"
    placeholder="acid, poison, fear"
    parse={words}
    format={(list) => list.join(', ')}
    bind:value={() => defences.immunities, (immunities) => set({ immunities })}
  />
  <ParsedField
    label="Vulnerabilities"
    placeholder="fire"
    parse={words}
    format={(list) => list.join(', ')}
    bind:value={() => defences.vulnerabilities, (vulnerabilities) => set({ vulnerabilities })}
  />
</div>
<div class="fields">
  <NumberField
    label="Spell resistance"
    {...AMOUNT}
    bind:value={() => defences.spellResistance, (spellResistance) => set({ spellResistance })}
  />
  <NumberField
    label="Fast healing"
    {...AMOUNT}
    bind:value={() => defences.fastHealing || null, (amount) => set({ fastHealing: amount ?? 0 })}
  />
  <NumberField
    label="Regeneration"
    {...AMOUNT}
    bind:value={() => defences.regeneration?.amount ?? null, regenerate}
  />
  {#if defences.regeneration}
    {const { amount, passedBy } = $derived(defences.regeneration)}
    <ParsedField
      label="Passed by"
      placeholder="fire or acid"
      parse={(text) => ({ value: text.trim() ? parsePassedBy(text) : null })}
      format={(value) => (value ? writePassedBy(value) || 'nothing' : '')}
      bind:value={() => passedBy, (value) => pass(amount, value)}
    />
  {/if}
</div>
<div class="fields knacks">
  <Select
    label="Evasion"
    width="6.5rem"
    options={EVASIONS}
    value={defences.evasion}
    onchange={(evasion) => set({ evasion })}
  />
  <Checkbox
    label="Uncanny dodge"
    checked={defences.uncannyDodge}
    onchange={(uncannyDodge) => set({ uncannyDodge })}
  />
</div>

<style>
  .knacks {
    align-items: end;
  }
</style>
