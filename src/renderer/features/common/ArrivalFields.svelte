<!-- @component How monsters join an encounter. -->
<script lang="ts">
  import { LIMITS } from '@shared/model/limits'
  import Choice from '../../ui/Choice.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import type { Arrival } from './arrival'

  let { arrival = $bindable() }: { arrival: Arrival } = $props()

  const HIT_POINTS = [
    { value: false, label: 'Average' },
    { value: true, label: 'Rolled' },
  ]
</script>

<NumberField label="How many" min={1} max={LIMITS.creatures} bind:value={arrival.count} />
<NumberField label="Distance (ft)" min={0} max={LIMITS.feet} bind:value={arrival.distance} />
<div class="stack tight">
  <span class="muted small" aria-hidden="true">Hit points</span>
  <Choice label="Hit points" options={HIT_POINTS} bind:value={arrival.rolled} />
</div>
