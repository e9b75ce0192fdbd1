<!-- @component Whom to leave out of an attempt, where the rule set lets the DM choose. -->
<script lang="ts">
  import { listed } from '@shared/text/format'
  import type { PreparedAttempt } from '@shared/turners/prepare-attempt'
  import { setUp, whyNoCandidate } from '@shared/turning'
  import Checkbox from '../../ui/Checkbox.svelte'

  let { prepared, onchange }: { prepared: PreparedAttempt; onchange: (ids: string[]) => void } = $props()

  const { attempt, optional, obstacle } = $derived(prepared)
  const reached = $derived.by(() => {
    if (obstacle || optional.size === 0) return []
    const setup = setUp(attempt)
    return attempt.creatures.filter(
      (each) => optional.has(each.id) && !whyNoCandidate(setup, { ...each, leftOut: false }),
    )
  })
  const spared = $derived(reached.filter(({ leftOut }) => leftOut))

  function spare(id: string, on: boolean): void {
    onchange(attempt.creatures.filter((each) => (each.id === id ? on : each.leftOut)).map((each) => each.id))
  }
</script>

{#if reached.length > 0}
  <details>
    <summary class="small">
      Leave out{spared.length > 0 ? `: ${listed(spared.map(({ name }) => name))}` : '…'}
    </summary>
    <div class="row wrap" role="group" aria-label="Left out">
      {#each reached as { id, name, leftOut } (id)}
        <Checkbox label={name} checked={leftOut} onchange={(on) => spare(id, on)} />
      {/each}
    </div>
  </details>
{/if}

<style>
  div {
    gap: 0 var(--space-3);
  }
</style>
