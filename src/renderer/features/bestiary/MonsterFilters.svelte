<script lang="ts">
  import type { MonsterFilter } from '@shared/bestiary/search'
  import { capitalised } from '@shared/text/format'
  import { bestiary } from '../../state/bestiary.svelte'
  import Select from '../../ui/Select.svelte'
  import RatingField from './editor/RatingField.svelte'

  let { filter = $bindable() }: { filter: Required<MonsterFilter> } = $props()

  /** The chosen word stays on offer when the last monster that had it is gone, so that it can be unchosen. */
  function options(words: string[], chosen: string | null): { value: string | null; label: string }[] {
    const offered = chosen === null || words.includes(chosen) ? words : [...words, chosen]
    return [
      { value: null, label: 'Any' },
      ...offered.map((word) => ({ value: word, label: capitalised(word) })),
    ]
  }
</script>

<div class="filters">
  <Select label="Type" options={options(bestiary.types, filter.type)} bind:value={filter.type} />
  <Select label="Tag" options={options(bestiary.tags, filter.tag)} bind:value={filter.tag} />
  <RatingField label="CR from" width="100%" bind:value={filter.lowestCr} />
  <RatingField label="CR to" width="100%" bind:value={filter.highestCr} />
</div>

<style>
  .filters {
    display: grid;
    gap: var(--space-2);
    grid-template-columns: 1fr 1fr 3.4rem 3.4rem;
  }
</style>
