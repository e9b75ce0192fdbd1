<!-- @component The source beside what was read from it, one creature at a time. -->
<script lang="ts">
  import triangleAlertIcon from 'lucide-static/icons/triangle-alert.svg?raw'
  import type { Harvest } from '@shared/bestiary/read/reading'
  import { counted } from '@shared/text/format'
  import { onMount, tick } from 'svelte'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import StatBlock from '../../views/StatBlock.svelte'
  import ArrivalFields from '../common/ArrivalFields.svelte'
  import { acceptReviews } from './accept'
  import BadRows from './BadRows.svelte'
  import { Review } from './review.svelte'
  import ReviewFields from './ReviewFields.svelte'
  import Icon from '../../ui/Icon.svelte'

  interface Props {
    harvest: Harvest
    /** The whole of what was read, for a creature that has no text of its own, such as a sheet's row. */
    source?: string
    encounterId: string | null
    onback?: () => void
    onclose: () => void
  }

  let { harvest, source = '', encounterId, onback, onclose }: Props = $props()

  const MOST_SHOWN = 50_000

  // svelte-ignore state_referenced_locally
  const reviews = harvest.readings.map((reading) => new Review(reading))
  const taken = $derived(reviews.filter((review) => review.taken))
  let review = $state.raw(reviews.find(({ unanswered }) => unanswered) ?? (reviews[0] as Review))
  const monster = $derived(review.monster)
  let pane: HTMLElement | undefined = $state()

  /** The first open question takes the focus; with none, Enter accepts at once. */
  async function choose(chosen: Review): Promise<void> {
    review = chosen
    await tick()
    const find = (selector: string): HTMLElement | null | undefined =>
      pane?.closest('form')?.querySelector(selector)
    const next = find('.asked :is(input, select)') ?? find('.arrival input') ?? find('[type=submit]')
    next?.focus()
  }

  async function accept(): Promise<void> {
    const open = taken.find(({ unanswered }) => unanswered)
    if (open) await choose(open)
    else if (await acceptReviews(taken, encounterId)) onclose()
  }

  onMount(() => void choose(review))
</script>

<Dialog title="Check what was read" width="62rem" height="41rem" {onclose} onsubmit={accept}>
  <BadRows rows={harvest.badRows} />
  <div class="sides">
    <div class="stack source">
      {#if reviews.length > 1}
        <ul class="plain creatures" aria-label="Creatures">
          {#each reviews as each, place (each)}
            {const name = $derived(each.draft.name || `Creature ${place + 1}`)}
            <li class={['row', { chosen: each === review }]}>
              <input type="checkbox" aria-label="Take {name}" bind:checked={each.taken} />
              <button
                type="button"
                class="bare grow truncate serif"
                aria-current={each === review}
                onclick={() => (review = each)}
              >
                {name}
              </button>
              {#if each.taken && each.unanswered}
                <span class="row small question">
                  <Icon svg={triangleAlertIcon} size={14} />Needs an answer
                </span>
              {:else}
                <span class="muted small">{each.gist}</span>
              {/if}
            </li>
          {/each}
        </ul>
      {/if}
      <textarea readonly aria-label="Source" value={(review.draft.sourceText || source).slice(0, MOST_SHOWN)}
      ></textarea>
    </div>

    {#key review}
      <fieldset class="stack" aria-label="What was read" disabled={!review.taken} bind:this={pane}>
        <ReviewFields bind:review />
        {#if encounterId}<div class="fields arrival">
            <ArrivalFields bind:arrival={review.arrival} />
          </div>{/if}
        {#if review.known}
          <p class="muted small">Your bestiary has this monster already, so it gets no twin.</p>
        {:else if review.namesake}
          <Checkbox
            label="Replace my own {review.namesake.name}"
            hint="Otherwise you will have two of that name."
            bind:checked={review.replacing}
          />
        {/if}
        {#if monster}<div class="block"><StatBlock {monster} nameless /></div>{/if}
      </fieldset>
    {/key}
  </div>

  {#snippet footer()}
    {#if onback}<Button variant="quiet" onclick={onback}>Change the text</Button>{/if}
    <span class="grow"></span>
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" hint="Enter" disabled={taken.length === 0}>
      {encounterId ? 'Add' : 'Save'}
      {reviews.length > 1 ? counted(taken.length, 'monster') : encounterId ? 'to the encounter' : 'monster'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    min-height: 0;
    flex: 1;
    gap: var(--space-4);
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
  }

  .creatures {
    max-height: 9.5rem;
    flex: none;
    overflow: auto;
  }

  li {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }

  .chosen {
    background: var(--selected);
  }

  button {
    text-align: left;
  }

  .question {
    color: var(--accent-ink);
    gap: var(--space-1);
  }

  .source textarea {
    flex: 1;
    padding: var(--space-2) var(--space-3);
    border-color: var(--rule);
    background: var(--panel);
    font-size: var(--text-sm);
    resize: none;
  }

  fieldset {
    min-width: 0;
    margin: -3px;
    padding: 3px;
    border: 0;
    overflow: auto;
  }

  .arrival,
  .block {
    padding-top: var(--space-3);
    border-top: 1px solid var(--rule);
  }
</style>
