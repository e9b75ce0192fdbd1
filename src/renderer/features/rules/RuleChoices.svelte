<!-- @component The campaign's rule set, and the rulings that belong to it. -->
<script lang="ts">
  import type { Rules } from '@shared/model/rule-set'
  import type { Rulings } from '@shared/model/rules'
  import { BUILT_IN_RULES, ruleSetOf, rulingsInForce, rulingsOf } from '@shared/turning'
  import { workspace } from '../../state/workspace.svelte'
  import Choice from '../../ui/Choice.svelte'

  let { rules, rulings }: { rules: Rules; rulings: Partial<Rulings> } = $props()
  const inForce = $derived(rulingsInForce(rules, rulings))
  const group = $props.id()
</script>

<div class="stack">
  <fieldset>
    <legend class="eyebrow">This campaign plays under</legend>
    {#each BUILT_IN_RULES as id (id)}
      {const { name, summary } = ruleSetOf(id)}
      <div class={['rule-set', { chosen: id === rules }]}>
        <input
          type="radio"
          name={group}
          id="{group}-{id}"
          aria-describedby="{group}-{id}-summary"
          checked={id === rules}
          onchange={() => workspace.dispatch({ type: 'setRules', rules: id })}
        />
        <label for="{group}-{id}" class="serif"><b>{name}</b></label>
        <p id="{group}-{id}-summary" class="muted small">{summary}</p>
      </div>
    {/each}
  </fieldset>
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
</div>

<style>
  .rule-set {
    position: relative;
    display: grid;
    align-items: center;
    padding: var(--space-2);
    border-radius: var(--radius);
    column-gap: var(--space-2);
    grid-template-columns: auto 1fr;
  }

  .chosen {
    background: var(--selected);
  }

  /* The whole card is the label. */
  label::after {
    position: absolute;
    content: '';
    cursor: pointer;
    inset: 0;
  }

  input {
    z-index: 1;
  }

  .rule-set p {
    grid-column: 2;
  }

  h2 {
    margin-top: var(--space-2);
  }
</style>
