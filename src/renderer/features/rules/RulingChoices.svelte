<!-- @component The rulings that belong to the campaign's rule set. -->
<script lang="ts">
  import type { Rules } from '@shared/model/rule-set'
  import type { Rulings } from '@shared/model/rules'
  import { rulingsInForce, rulingsOf } from '@shared/turning'
  import { workspace } from '../../state/workspace.svelte'
  import Choice from '../../ui/Choice.svelte'

  let { rules, rulings }: { rules: Rules; rulings: Partial<Rulings> } = $props()
  const inForce = $derived(rulingsInForce(rules, rulings))
</script>

{#each rulingsOf(rules) as { id, label, help, options }, index (id)}
  {#if index === 0}<h2 class="eyebrow">Rulings, where tables differ</h2>{/if}
  <div class="stack tight">
    <div>
      <h3>{label}</h3>
      <p class="muted small">{help}</p>
    </div>
    <Choice
      {label}
      {options}
      value={inForce[id]}
      onchange={(value) => workspace.dispatch({ type: 'setRulings', rulings: { [id]: value } })}
    />
  </div>
{/each}

<style>
  h2 {
    margin-top: var(--space-2);
  }
</style>
