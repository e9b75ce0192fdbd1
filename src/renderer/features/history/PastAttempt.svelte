<!-- @component An attempt as it was recorded. Nothing in it is worked out again. -->
<script lang="ts">
  import type { RecordedAttempt } from '@shared/model/history'
  import { fraction } from '@shared/text/format'
  import { rulesNameOf } from '@shared/history/wording'
  import Button from '../../ui/Button.svelte'
  import OutcomeBadge from '../../views/OutcomeBadge.svelte'

  let { attempt }: { attempt: RecordedAttempt } = $props()

  const FIRST_FEW = 12
  let all = $state(false)
  let showWorking = $state(false)

  const { level, d20, check, damageRoll, working } = $derived(attempt)
  const outcomes = $derived(attempt.outcomes.filter(({ bystander }) => !bystander))
  const figures = $derived(
    Object.entries({ d20, check, 'damage dice': damageRoll, 'turning level': level })
      .flatMap(([name, figure]) => (figure === null ? [] : `${name} ${String(figure).replace('-', '−')}`))
      .concat(rulesNameOf(attempt))
      .join(' · '),
  )
</script>

{#if working.length > 0}
  <details class="small" bind:open={showWorking}>
    <summary>{figures}</summary>
    {#if showWorking}
      <ul class="working plain muted" aria-label="Working">
        {#each working as line, index (index)}<li>{line}</li>{/each}
      </ul>
    {/if}
  </details>
{:else}
  <p class="small">{figures}</p>
{/if}

{#if outcomes.length > 0}
  <table aria-label="Outcomes">
    <tbody>
      {#each all ? outcomes : outcomes.slice(0, FIRST_FEW) as creature, index (index)}
        <tr>
          <th scope="row" class="truncate" title={creature.label}>{creature.label}</th>
          <td class="hit-dice muted small">{fraction(creature.hitDice)} HD</td>
          <td class="outcome">
            <OutcomeBadge
              outcome={creature.outcome}
              after={creature.damage ? `, ${creature.damage} hp` : ''}
            />
          </td>
          <td class="muted small">{creature.reason}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if outcomes.length > FIRST_FEW}
    <div>
      <Button compact variant="quiet" onclick={() => (all = !all)}>
        {all ? 'Show fewer' : `Show all ${outcomes.length} creatures`}
      </Button>
    </div>
  {/if}
{:else}
  <p class="muted small">No creature is recorded.</p>
{/if}

<style>
  summary {
    width: fit-content;
  }

  .working {
    padding: var(--space-1) 0 var(--space-1) var(--space-4);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 1px var(--space-2) 1px 0;
    font-weight: 400;
    text-align: left;
    vertical-align: baseline;
  }

  th {
    width: 12.5rem;
  }

  .hit-dice {
    width: 4rem;
  }

  .outcome {
    width: 9.5rem;
  }
</style>
