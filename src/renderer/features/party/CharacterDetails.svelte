<!-- @component The figures that let Lychgate resolve more for a character. None is required. -->
<script lang="ts">
  import type { CharacterSheet } from '@shared/model/character'
  import { LIMITS } from '@shared/model/limits'
  import { Size } from '@shared/model/monster'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import DefencesFields from '../../views/DefencesFields.svelte'

  let { sheet = $bindable() }: { sheet: CharacterSheet } = $props()

  const FIGURE = { width: '4rem', optional: true, min: -50, max: 200 }
  const sizes = [null, ...Size.options].map((value) => ({ value, label: value ?? 'Not said' }))
</script>

<div class="fields">
  <NumberField label="Touch AC" {...FIGURE} bind:value={sheet.touchAc} />
  <NumberField label="Flat-footed" {...FIGURE} bind:value={sheet.flatFootedAc} />
  <NumberField label="Fortitude" {...FIGURE} bind:value={sheet.fort} />
  <NumberField label="Reflex" {...FIGURE} bind:value={sheet.ref} />
  <NumberField
    label="Experience"
    optional
    min={0}
    max={LIMITS.experience}
    width="6rem"
    bind:value={sheet.experience}
  />
</div>
<details>
  <summary class="muted">Size, speed, senses and defences</summary>
  <div class="stack">
    <div class="fields">
      <Select label="Size" width="6.5rem" options={sizes} bind:value={sheet.size} />
      <NumberField
        label="Speed"
        {...FIGURE}
        width="3.5rem"
        min={0}
        max={LIMITS.feet}
        bind:value={sheet.speed}
      />
      <NumberField label="Spot" {...FIGURE} width="3.5rem" bind:value={sheet.spot} />
      <NumberField label="Listen" {...FIGURE} width="3.5rem" bind:value={sheet.listen} />
    </div>
    <DefencesFields bind:defences={sheet.defences} />
  </div>
</details>

<style>
  .stack {
    margin-top: var(--space-2);
  }
</style>
