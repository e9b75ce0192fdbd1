<!-- @component A field for each die of an attempt. One left empty shows the face that was rolled for it. -->
<script lang="ts" module>
  export interface Faces {
    check: number | null
    damage: number | null
    saves: Record<string, number | null>
  }
</script>

<script lang="ts">
  import dicesIcon from 'lucide-static/icons/dices.svg?raw'
  import type { AttemptDice, DiceNeeded } from '@shared/turning'
  import Button from '../../ui/Button.svelte'
  import NumberField from '../../ui/NumberField.svelte'

  interface Props {
    typed: Faces
    needed: DiceNeeded
    rolled: AttemptDice
    labels: Map<string, string>
  }

  let { typed = $bindable(), needed, rolled, labels }: Props = $props()
  let place: HTMLElement

  const d20 = { min: 1, max: 20, optional: true }
  const focus = (): void => place.querySelector('input')?.focus()
  // Nothing rolled is shown before the d20, since the mode must be chosen blind.
  const shown = (face: number | null | undefined): string =>
    typed.check === null ? 'roll' : `${face} rolled`

  $effect(focus)

  function roll(): void {
    typed.check = rolled.check
    focus()
  }
</script>

<div class="dice fields" bind:this={place}>
  <NumberField label="d20" name="d20" {...d20} width="5rem" placeholder="roll" bind:value={typed.check} />
  {#if needed.damage}
    {const { label, min, max } = $derived(needed.damage)}
    <NumberField
      {label}
      optional
      {min}
      {max}
      width="5rem"
      placeholder={shown(rolled.damage)}
      bind:value={typed.damage}
    />
  {/if}
  {#if typed.check === null}<span class="roll">
      <Button icon={dicesIcon} tabindex={-1} onclick={roll}>Roll</Button>
    </span>{/if}
</div>
{#if needed.saves.length}
  <fieldset class="saves fields">
    <legend class="eyebrow">Will saves: the die’s face</legend>
    {#each needed.saves as id (id)}
      <NumberField
        label={labels.get(id)!}
        aria-label="Will save of {labels.get(id)}"
        title={labels.get(id)}
        {...d20}
        width="5rem"
        placeholder={shown(rolled.saves[id])}
        bind:value={() => typed.saves[id] ?? null, (face) => (typed.saves[id] = face)}
      />
    {/each}
  </fieldset>
{/if}

<style>
  .dice :global(input) {
    height: 36px;
    font-size: var(--text-lg);
    font-weight: 600;
  }

  .dice :global(::placeholder) {
    font-size: var(--text-md);
    font-weight: 400;
  }

  /* A message runs on under the next die, and does not push it aside. */
  .dice :global(.field) {
    width: 5rem;
  }

  .dice :global(.error) {
    width: max-content;
    background: var(--page);
  }

  .roll {
    margin-top: 23px;
  }

  .saves :global(label) {
    width: 5rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
