<!-- @component Whom distances are measured from. -->
<script lang="ts">
  import { fight } from '../../state/fight.svelte'
  import Select from '../../ui/Select.svelte'

  let { hideLabel = false }: { hideLabel?: boolean } = $props()

  const options = $derived([
    { value: null, label: 'The party' },
    ...fight.turners.map(({ id, label }) => ({ value: id, label })),
  ])
</script>

<Select
  label="Distances from"
  {hideLabel}
  width="9rem"
  value={fight.originId}
  {options}
  onchange={(turnerId) => fight.send({ type: 'measureFrom', turnerId })}
/>
