<!-- @component Who turns and how. A choice with only one answer is not shown. -->
<script lang="ts">
  import type { AttemptChoice } from '@shared/turners/attempt-choice'
  import type { PreparedAttempt } from '@shared/turners/prepare-attempt'
  import { poolLabel, poolsOf } from '@shared/turning'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Select from '../../ui/Select.svelte'

  interface Props {
    turners: readonly { id: string; label: string }[]
    prepared: PreparedAttempt
    choice: AttemptChoice
    onchange: (choice: AttemptChoice) => void
  }

  let { turners, prepared, choice, onchange }: Props = $props()
  const pools = $derived(poolsOf(prepared.turner.turning))
</script>

{#if turners.length > 1}
  <Select
    label="Turner"
    width="9rem"
    value={choice.turnerId}
    options={turners.map(({ id, label }) => ({ value: id, label }))}
    onchange={(turnerId) => onchange({ turnerId })}
  />
{/if}
{#if pools.length > 1}
  <Select
    label="Ability"
    width="8rem"
    value={prepared.attempt.turner.pool}
    options={pools.map((value) => ({ value, label: poolLabel(value) }))}
    onchange={(pool) => onchange({ ...choice, pool })}
  />
{/if}
{#if prepared.modes.length > 1}
  <Select
    label="Mode"
    width="8rem"
    value={prepared.attempt.mode}
    options={prepared.modes.map(({ id, label }) => ({ value: id, label }))}
    onchange={(mode) => onchange({ ...choice, mode })}
  />
{/if}
{#if prepared.offerGreater}
  <div>
    <Checkbox
      label="Greater turning"
      checked={prepared.attempt.greater}
      onchange={(greater) => onchange({ ...choice, greater })}
    />
  </div>
{/if}
{#if prepared.offerNightshade}
  <div>
    <Checkbox
      label="Count the aura of {prepared.offerNightshade}"
      checked={choice.nightshade ?? false}
      onchange={(nightshade) => onchange({ ...choice, nightshade })}
    />
  </div>
{/if}

<style>
  div {
    align-self: end;
    padding-bottom: 5px;
  }
</style>
