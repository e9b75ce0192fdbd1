<script lang="ts">
  import plusIcon from 'lucide-static/icons/plus.svg?raw'
  import xIcon from 'lucide-static/icons/x.svg?raw'
  import { withOutcome } from '@shared/history/correction'
  import { nextCreature } from '@shared/history/paper-entry'
  import type { RecordedAttempt } from '@shared/model/history'
  import { LIMITS } from '@shared/model/limits'
  import { capitalised, fraction } from '@shared/text/format'
  import { modesOnRecord, outcomesOnOffer } from '@shared/history/wording'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { attempt = $bindable() }: { attempt: RecordedAttempt } = $props()

  const { rules } = workspace.campaign!
  const outcomes = outcomesOnOffer(rules, ...attempt.outcomes.map(({ outcome }) => outcome))
  const OUTCOMES = outcomes.map((value) => ({ value, label: capitalised(value) }))
  const modes = modesOnRecord(attempt, rules).map(({ id, label }) => ({ value: id, label }))
  const recorded = new Map(attempt.outcomes.map((creature) => [creature, $state.snapshot(creature)]))
</script>

<div class="fields">
  <Select
    label="Mode"
    width="11rem"
    options={modes}
    bind:value={attempt.mode}
    onchange={(mode) => (attempt.modeLabel = modes.find(({ value }) => value === mode)?.label)}
  />
  <NumberField label="d20" optional min={1} max={20} bind:value={attempt.d20} />
  <NumberField label="Check" optional bind:value={attempt.check} />
  <NumberField label="Damage dice" optional min={0} width="5.5rem" bind:value={attempt.damageRoll} />
  <NumberField label="Turning level" optional min={1} width="5.5rem" bind:value={attempt.level} />
</div>

<fieldset class="stack tight">
  <legend class="eyebrow">Creatures</legend>
  {#each attempt.outcomes as creature, index (creature)}
    {const hideLabel = $derived(index > 0)}
    <div class="creature" role="group" aria-label="Creature {index + 1}">
      <TextField label="Name" {hideLabel} required="Type a name." bind:value={creature.label} />
      <NumberField
        label="Hit Dice"
        {hideLabel}
        fractions
        min={0}
        max={LIMITS.hitDice}
        format={fraction}
        bind:value={creature.hitDice}
      />
      <Select
        label="Outcome"
        {hideLabel}
        options={OUTCOMES}
        value={creature.outcome}
        onchange={(outcome) =>
          Object.assign(creature, withOutcome(creature, outcome, recorded.get(creature)))}
      />
      <TextField label="Reason" {hideLabel} most={LIMITS.notes} bind:value={creature.reason} />
      <span class={{ labelled: !hideLabel }}>
        <IconButton
          label="Remove the creature"
          icon={xIcon}
          onclick={() => attempt.outcomes.splice(index, 1)}
        />
      </span>
    </div>
  {/each}
  <div>
    <Button
      compact
      icon={plusIcon}
      disabled={attempt.outcomes.length >= LIMITS.creatures}
      onclick={() => attempt.outcomes.push(nextCreature(attempt.outcomes.at(-1)))}
    >
      Add a creature
    </Button>
  </div>
</fieldset>

<style>
  .creature {
    display: grid;
    align-items: start;
    gap: var(--space-2);
    grid-template-columns: 11rem 4.5rem 8rem 1fr auto;
  }

  .labelled {
    align-self: end;
  }
</style>
