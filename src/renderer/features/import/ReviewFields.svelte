<!-- @component The figures that were read of one creature, with what is missing or unclear marked. -->
<script lang="ts">
  import triangleAlertIcon from 'lucide-static/icons/triangle-alert.svg?raw'
  import type { Doubt } from '@shared/bestiary/read/reading'
  import { LIMITS } from '@shared/model/limits'
  import { fraction, signed } from '@shared/text/format'
  import NumberField from '../../ui/NumberField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import HitDiceField from '../../views/HitDiceField.svelte'
  import type { Review } from './review.svelte'
  import Icon from '../../ui/Icon.svelte'

  let { review = $bindable() }: { review: Review } = $props()

  const BONUS = { min: -1000, max: 1000 }
  const ANSWERS = [
    { value: false, label: 'No' },
    { value: true, label: 'Yes' },
  ]

  const { draft } = $derived(review)
  const asksImmunity = $derived(review.doubts('turnImmune') && draft.turnImmune === null)

  function mark(about: Doubt['about'], value: unknown): { hint?: string } {
    return value === null ? { hint: review.doubts(about) ? 'Unclear' : 'Not given' } : {}
  }
</script>

{#if review.reading.doubts.length > 0}
  <ul class="plain stack tight doubts" aria-label="To check">
    {#each review.reading.doubts as { message }, place (place)}
      <li class="row"><Icon svg={triangleAlertIcon} size={15} />{message}</li>
    {/each}
  </ul>
{/if}

<div class="fields">
  <div class={['grow', { asked: !draft.name }]}>
    <TextField
      label="Name"
      required="Type a name."
      most={LIMITS.name}
      bind:value={() => draft.name ?? '', (name) => (draft.name = name)}
    />
  </div>
  <TextField
    label="Type"
    width="10rem"
    required="Type a creature type, such as undead."
    most={LIMITS.name}
    hint={review.reading.draft.type === null ? 'Not given: is it undead?' : undefined}
    bind:value={() => draft.type ?? '', (type) => (draft.type = type)}
  />
</div>

<div class="fields">
  <div class={{ asked: draft.hitDice === null }}><HitDiceField bind:value={draft.hitDice} /></div>
  <div class={{ asked: review.doubts('turnResistance') && draft.turnResistance === null }}>
    <NumberField
      label="Turn resistance"
      width="6rem"
      {...BONUS}
      format={signed}
      optional={!review.doubts('turnResistance')}
      hint={draft.turnResistance !== null
        ? undefined
        : review.doubts('turnResistance')
          ? 'Type 0 for none'
          : 'None given'}
      bind:value={draft.turnResistance}
    />
  </div>
  <div class={{ asked: asksImmunity }}>
    <Select
      label="Immune to turning"
      width="7rem"
      options={asksImmunity ? [{ value: null, label: '' }, ...ANSWERS] : ANSWERS}
      hint={asksImmunity ? 'Choose yes or no' : undefined}
      bind:value={
        () => (asksImmunity ? null : (draft.turnImmune ?? false)), (immune) => (draft.turnImmune = immune)
      }
    />
  </div>
</div>

<div class="fields">
  <NumberField
    label="Hit points"
    optional
    min={0}
    max={LIMITS.hitPoints}
    {...mark('hp', draft.hp)}
    bind:value={draft.hp}
  />
  <NumberField label="AC" optional {...BONUS} {...mark('ac', draft.ac.total)} bind:value={draft.ac.total} />
  <NumberField
    label="Will"
    optional
    {...BONUS}
    format={signed}
    {...mark('will', draft.saves.will)}
    bind:value={draft.saves.will}
  />
  <NumberField
    label="CR"
    optional
    fractions
    min={0}
    max={1000}
    format={fraction}
    {...mark('challengeRating', draft.challengeRating)}
    bind:value={draft.challengeRating}
  />
</div>

<style>
  .doubts {
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--accent);
    background: var(--selected);
    overflow-wrap: anywhere;
  }

  li {
    align-items: baseline;
  }

  li :global(.icon) {
    color: var(--accent-ink);
    translate: 0 2px;
  }

  .asked :global(:is(input, select)) {
    border-color: var(--accent-ink);
    background-color: var(--selected);
  }
</style>
