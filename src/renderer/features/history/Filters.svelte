<script lang="ts">
  import { HistoryFilter, isUnfiltered } from '@shared/history/filter'
  import type { PastTurner } from '@shared/history/timeline'
  import { Day } from '@shared/model/history'
  import { LIMITS } from '@shared/model/limits'
  import { outcomesOnOffer } from '@shared/history/wording'
  import { capitalised } from '@shared/text/format'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'

  interface Props {
    filter: HistoryFilter
    onchange: (filter: HistoryFilter) => void
    turners: PastTurner[]
    encounterNames: string[]
    /** The charts follow only the character and the days. */
    forCharts: boolean
  }

  let { filter, onchange, turners, encounterNames, forCharts }: Props = $props()

  const OUTCOMES = [
    { value: null, label: 'Any' },
    ...outcomesOnOffer(workspace.campaign!.rules).map((value) => ({ value, label: capitalised(value) })),
  ]
  const DAY = { optional: true, min: 1, max: Day.maxValue ?? undefined }

  const namesId = $props.id()
  const backwards = $derived((filter.fromDay ?? 1) > (filter.toDay ?? Infinity))

  function set(change: Partial<HistoryFilter>): void {
    onchange({ ...filter, ...change })
  }
</script>

<div class="fields" role="search" aria-label="Filters">
  <Select
    label="Character"
    width="8.5rem"
    value={filter.turnerId}
    options={[
      { value: null, label: 'Anyone' },
      ...turners.map(({ id, name }) => ({ value: id, label: name })),
    ]}
    onchange={(turnerId) => set({ turnerId })}
  />
  {#if !forCharts}
    <TextField
      label="Encounter"
      type="search"
      width="9.5rem"
      list={namesId}
      most={LIMITS.name}
      value={filter.encounterName}
      oninput={(encounterName) => set({ encounterName })}
    />
    <datalist id={namesId}>
      {#each encounterNames as name (name)}<option value={name}></option>{/each}
    </datalist>
    <Select
      label="Outcome"
      width="7.5rem"
      value={filter.outcome}
      options={OUTCOMES}
      onchange={(outcome) => set({ outcome })}
    />
    <TextField
      label="Creature"
      type="search"
      width="8rem"
      most={LIMITS.name}
      value={filter.creature}
      oninput={(creature) => set({ creature })}
    />
  {/if}
  <NumberField
    label="From day"
    {...DAY}
    width="4rem"
    value={filter.fromDay}
    oninput={(fromDay) => set({ fromDay })}
  />
  <NumberField
    label="To day"
    {...DAY}
    width="4rem"
    value={filter.toDay}
    error={backwards ? `Type ${filter.fromDay} or later.` : undefined}
    oninput={(toDay) => set({ toDay })}
  />
  {#if !isUnfiltered(filter)}
    <span class="clear">
      <Button variant="quiet" onclick={() => onchange(HistoryFilter.parse({}))}>Clear</Button>
    </span>
  {/if}
</div>

<style>
  .clear {
    align-self: end;
  }
</style>
