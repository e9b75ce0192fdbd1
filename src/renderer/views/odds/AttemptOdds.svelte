<!-- @component What an attempt is likely to do, before its dice are rolled. -->
<script lang="ts">
  import { ruleSetOf, whyCannotTurn, type Attempt } from '@shared/turning'
  import { columnsByMode, warningsOf } from '@shared/turning/odds'
  import OddsTable from './OddsTable.svelte'
  import Warnings from './Warnings.svelte'

  let { attempt }: { attempt: Attempt } = $props()
  const obstacle = $derived(whyCannotTurn(ruleSetOf(attempt.rules), attempt.turner))
  const columns = $derived(obstacle ? [] : columnsByMode(attempt))
  const chosen = $derived(columns.find(({ odds }) => odds.mode === attempt.mode))
</script>

{#if chosen}
  <div class="stack">
    <Warnings warnings={warningsOf(attempt, chosen.odds)} />
    {#if columns.some(({ odds }) => odds.creatures.some(({ excluded }) => excluded?.kind !== 'wrong-kind'))}
      <OddsTable label="Odds" {columns} />
    {/if}
  </div>
{:else}
  <p class="muted">{obstacle}</p>
{/if}
