<!-- @component The rulings that belong to the campaign's rule set, and the one that any fight may need. -->
<script lang="ts">
  import type { Campaign } from '@shared/model/campaign'
  import { rulingsInForce, rulingsOf } from '@shared/turning'
  import { workspace } from '../../state/workspace.svelte'
  import Choice from '../../ui/Choice.svelte'

  let { campaign }: { campaign: Campaign } = $props()
  const { rules, rulings, massiveDamage } = $derived(campaign)
  const inForce = $derived(rulingsInForce(rules, rulings))
</script>

<h2 class="eyebrow">Rulings, where tables differ</h2>
{#each rulingsOf(rules) as { id, label, help, options } (id)}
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
<div class="stack tight">
  <div>
    <h3>Massive damage</h3>
    <p class="muted small">Whether a living creature that takes 50 from one blow must save or die.</p>
  </div>
  <Choice
    label="Massive damage"
    options={[
      { value: true, label: 'Calls for a save' },
      { value: false, label: 'Ignored' },
    ]}
    value={massiveDamage}
    onchange={(on) => workspace.dispatch({ type: 'setMassiveDamage', on })}
  />
</div>

<style>
  h2 {
    margin-top: var(--space-2);
  }
</style>
