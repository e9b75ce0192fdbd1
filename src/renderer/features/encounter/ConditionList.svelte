<script lang="ts">
  import xIcon from 'lucide-static/icons/x.svg?raw'
  import type { Row } from '@shared/roster/rows'
  import { fight } from '../../state/fight.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import OutcomeBadge from '../../views/OutcomeBadge.svelte'

  let { row }: { row: Row } = $props()
</script>

<ul class="plain" aria-label="Conditions">
  {#each row.conditions as { id: conditionId, label, outcome, source, roundsLeft, lasts, help } (conditionId)}
    {const which = $derived({ id: row.id, conditionId })}
    <li>
      <div class="row">
        <span class="grow truncate">
          {#if outcome}<OutcomeBadge {outcome} />{:else}<b>{label}</b>{/if}
          {#if source}by {source}{/if}
        </span>
        <NumberField
          label="Rounds left of {label}"
          hideLabel
          optional
          min={1}
          max={100_000}
          width="3rem"
          placeholder="–"
          value={roundsLeft}
          onchange={(rounds) => fight.send({ type: 'editCondition', ...which, span: rounds ?? 'lasting' })}
        />
        <span class="muted small">
          {roundsLeft === null ? lasts : roundsLeft === 1 ? 'round left' : 'rounds left'}
        </span>
        <IconButton
          label="Remove {label}"
          icon={xIcon}
          compact
          onclick={() => fight.send({ type: 'removeCondition', ...which })}
        />
      </div>
      <p class="muted small">{help}</p>
    </li>
  {/each}
</ul>

<style>
  li {
    padding: var(--space-1) 0;
    border-top: 1px solid var(--rule);
  }

  .row {
    gap: var(--space-1);
  }

  li :global(input) {
    min-height: 24px;
    padding-block: 0;
  }
</style>
