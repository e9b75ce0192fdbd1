<!-- @component An outcome's badge that opens the list of outcomes, for the DM to overrule it. -->
<script lang="ts">
  import chevronDownIcon from 'lucide-static/icons/chevron-down.svg?raw'
  import type { Outcome } from '@shared/model/rules'
  import { capitalised } from '@shared/text/format'
  import OutcomeBadge from './OutcomeBadge.svelte'
  import Icon from '../ui/Icon.svelte'

  interface Props {
    name: string
    outcome: Outcome
    outcomes: readonly Outcome[]
    onchange: (outcome: Outcome) => void
  }

  let { name, outcome, outcomes, onchange }: Props = $props()
</script>

<span class="choice">
  <OutcomeBadge {outcome} /><Icon svg={chevronDownIcon} size={12} />
  <select aria-label="Outcome for {name}" title="Overrule the outcome" bind:value={() => outcome, onchange}>
    {#each outcomes as option (option)}<option value={option}>{capitalised(option)}</option>{/each}
  </select>
</span>

<style>
  .choice {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 2px;
    border-radius: var(--radius);
    color: var(--muted);
  }

  .choice:hover {
    background: var(--hover);
  }

  .choice:has(:focus-visible) {
    outline: 2px solid var(--accent-ink);
  }

  select {
    position: absolute;
    width: 100%;
    min-height: 0;
    color: var(--ink);
    cursor: pointer;
    inset: 0;
    opacity: 0;
  }
</style>
