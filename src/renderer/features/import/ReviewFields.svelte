<!-- @component The figures that were read of one creature, with what is missing or unclear marked. -->
<script lang="ts">
  import triangleAlertIcon from 'lucide-static/icons/triangle-alert.svg?raw'
  import type { Origin, Reviewed } from '@shared/bestiary/read/origins'
  import { quoted, type Doubt } from '@shared/bestiary/read/reading'
  import { LIMITS } from '@shared/model/limits'
  import { fraction, signed } from '@shared/text/format'
  import NumberField from '../../ui/NumberField.svelte'
  import ParsedField, { type Parsed } from '../../ui/ParsedField.svelte'
  import Select from '../../ui/Select.svelte'
  import TextField from '../../ui/TextField.svelte'
  import HitDiceField from '../../views/HitDiceField.svelte'
  import type { Review } from './review.svelte'
  import Icon from '../../ui/Icon.svelte'

  interface Props {
    review: Review
    origins: Origin[]
    /** The figure whose field has the focus or the pointer. */
    current: Reviewed | null
  }

  let { review = $bindable(), origins, current = $bindable() }: Props = $props()

  const BONUS = { min: -1000, max: 1000 }
  const ANSWERS = [
    { value: false, label: 'No' },
    { value: true, label: 'Yes' },
  ]

  const FIENDS = [
    { value: 'demon', label: 'Demon' },
    { value: 'devil', label: 'Devil' },
    { value: 'neither', label: 'Neither' },
  ] as const
  const MOST_KINDS = 30

  const { draft } = $derived(review)
  const asksImmunity = $derived(review.doubts('turnImmune') && draft.turnImmune === null)

  const words = $derived(origins.find(({ of }) => of === current)?.words)

  function shows(figure: Reviewed): { onfocusin: () => void; onpointerenter: () => void } {
    const show = (): void => void (current = figure)
    return { onfocusin: show, onpointerenter: show }
  }

  function kindsIn(text: string): Parsed<string[]> {
    const kinds = [
      ...new Set(
        text
          .toLowerCase()
          .split(/[,;]/)
          .map((kind) => kind.trim()),
      ),
    ].filter(Boolean)
    const fits = kinds.length <= MOST_KINDS && kinds.every((kind) => kind.length <= LIMITS.name)
    return fits ? { value: kinds } : { error: 'Type a few words, with commas between them.' }
  }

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
  <div class={['grow', { asked: !draft.name }]} {...shows('name')}>
    <TextField
      label="Name"
      required="Type a name."
      most={LIMITS.name}
      bind:value={() => draft.name ?? '', (name) => (draft.name = name)}
    />
  </div>
  <TextField
    label="Type"
    width="8rem"
    {...shows('type')}
    required="Type a creature type, such as undead."
    most={LIMITS.name}
    hint={review.reading.draft.type === null ? 'Not given: is it undead?' : undefined}
    bind:value={() => draft.type ?? '', (type) => (draft.type = type)}
  />
  {#if review.doubts('kinds')}
    <div class={{ asked: !review.fiend }}>
      <Select
        label="Demon or devil"
        width="8rem"
        options={review.fiend ? FIENDS : [{ value: null, label: '' }, ...FIENDS]}
        bind:value={() => review.fiend, (fiend) => review.answer(fiend)}
      />
    </div>
  {:else}
    <ParsedField
      label="Kinds"
      width="8rem"
      parse={kindsIn}
      format={(kinds) => kinds.join(', ')}
      bind:value={draft.kinds}
    />
  {/if}
</div>

<div class="fields">
  <div class={{ asked: draft.hitDice === null }} {...shows('hitDice')}>
    <HitDiceField bind:value={draft.hitDice} />
  </div>
  <div
    class={{ asked: review.doubts('turnResistance') && draft.turnResistance === null }}
    {...shows('turnResistance')}
  >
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
  <div class={{ asked: asksImmunity }} {...shows('turnImmune')}>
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
    {...shows('hp')}
    bind:value={draft.hp}
  />
  <NumberField
    label="AC"
    optional
    {...BONUS}
    {...mark('ac', draft.ac.total)}
    {...shows('ac')}
    bind:value={draft.ac.total}
  />
  <NumberField
    label="Will"
    optional
    {...BONUS}
    format={signed}
    {...mark('will', draft.saves.will)}
    {...shows('will')}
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
    {...shows('challengeRating')}
    bind:value={draft.challengeRating}
  />
</div>

<p class="muted small truncate origin" role="status">
  {#if words}Read from {quoted(words)}{:else if current}No words of the source give this.{:else}Point at a
    figure to see the words that it was read from.{/if}
</p>

<style>
  .origin {
    flex: none;
  }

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
