<!-- @component Nothing at all where there is no choice. -->
<script lang="ts">
  import type { Being } from '@shared/combat/creatures'
  import Select from '../../ui/Select.svelte'

  let { turners, width, value = $bindable() }: { turners: Being[]; width?: string; value: string } = $props()
  const options = $derived(
    turners.filter(({ id, out }) => !out || id === value).map(({ id, label }) => ({ value: id, label })),
  )
</script>

{#if options.length > 1}<Select label="Turner" {width} {options} bind:value />{/if}
