<script lang="ts">
  import type { Attempt } from '@shared/turning'
  import { oddsOf, warningsOf } from '@shared/turning/odds'
  import OddsTable from '../../views/odds/OddsTable.svelte'
  import Warnings from '../../views/odds/Warnings.svelte'

  let { before, after }: { before: Attempt; after: Attempt } = $props()
  const was = $derived(oddsOf(before))
  const wouldBe = $derived(oddsOf(after))
</script>

<div class="stack">
  <Warnings warnings={warningsOf(after, wouldBe)} />
  <OddsTable
    label="Odds before and after"
    roomy
    columns={[
      { label: 'Before', odds: was },
      { label: 'After', odds: wouldBe },
    ]}
  />
</div>
