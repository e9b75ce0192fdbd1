<!-- @component What is chosen before the roll. Only what this turner has a choice about is shown. -->
<script lang="ts">
  import type { AttemptChoice } from '@shared/turners/attempt-choice'
  import type { PreparedAttempt } from '@shared/turners/prepare-attempt'
  import { modeOf, poolLabel, poolsOf } from '@shared/turning'
  import { fight } from '../../state/fight.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Select from '../../ui/Select.svelte'
  import TurnerSelect from './TurnerSelect.svelte'

  interface Props {
    prepared: PreparedAttempt
    choice: AttemptChoice
    onchange: (change: Partial<AttemptChoice>) => void
  }

  let { prepared, choice, onchange }: Props = $props()

  const { attempt, turner, modes, uses, offerGreater, offerNightshade } = $derived(prepared)
  const pools = $derived(poolsOf(turner.turning).map((value) => ({ value, label: poolLabel(value) })))
  const { skips, help } = $derived(modeOf(attempt.rules, attempt.mode))
</script>

{#if fight.turners.length > 1 || pools.length > 1}
  <div class="fields">
    <TurnerSelect
      turners={fight.turners}
      bind:value={() => turner.id, (turnerId) => onchange({ turnerId })}
    />
    {#if pools.length > 1}<Select
        label="Ability"
        options={pools}
        value={uses.pool}
        onchange={(pool) => onchange({ pool })}
      />{/if}
  </div>
{/if}
{#if offerGreater}
  <Checkbox
    label="Greater turning ({uses.greater?.left} left today)"
    checked={attempt.greater}
    onchange={(greater) => onchange({ greater })}
  />
{/if}
{#if offerNightshade}
  <Checkbox
    label="Take the penalty for the aura of {offerNightshade}"
    checked={choice.nightshade ?? false}
    onchange={(nightshade) => onchange({ nightshade })}
  />
{/if}
{#if skips && attempt.creatures.some(({ conditions }) => conditions.includes(skips))}
  <Checkbox
    label="Skip those already {skips}"
    checked={attempt.skipAffected}
    onchange={(skipAffected) => onchange({ skipAffected })}
  />
{/if}
{#if modes.length > 1}
  <div class="stack tight">
    <Choice
      label="Mode"
      options={modes.map(({ id, label }) => ({ value: id, label }))}
      value={attempt.mode}
      onchange={(mode) => onchange({ mode })}
    />
    <p class="muted small">{help}</p>
  </div>
{/if}
