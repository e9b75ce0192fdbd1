<!-- @component Every rule set, with the campaign's chosen. -->
<script lang="ts">
  import type { Rules } from '@shared/model/rule-set'
  import { ruleSetOf } from '@shared/turning'
  import { areSameRules } from '@shared/turning/workshop/copies'
  import { ruleChoices } from '../../state/rule-sets'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Menu, { type MenuItem } from '../../ui/Menu.svelte'
  import {
    copyAndChange,
    deleteRules,
    exportRules,
    isPlayed,
    latestOf,
    playUnder,
    workshop,
  } from './own-rules.svelte'

  const group = $props.id()
  const isFaulty = (rules: Rules): boolean => ruleSetOf(rules).problems.length > 0

  function itemsFor(rules: Rules): MenuItem[] {
    const common = [
      { label: 'Copy and change', run: () => copyAndChange(rules) },
      { label: 'Export as a file…', disabled: isFaulty(rules), run: () => exportRules(rules) },
    ]
    if (typeof rules === 'string') return common
    const stored = workspace.library?.ruleSets.some(({ id }) => id === rules.id)
    return [
      { label: 'Change it', run: () => (workshop.id = rules.id) },
      ...common,
      { label: 'Delete', apart: true, disabled: !stored, run: () => deleteRules(rules) },
    ]
  }
</script>

<fieldset>
  <legend class="eyebrow">This campaign plays under</legend>
  {#each ruleChoices() as rules, index (ruleSetOf(rules).id)}
    {const { id, name, summary, data } = $derived(ruleSetOf(rules))}
    {const latest = $derived(latestOf(id))}
    <div class={['rule-set', { chosen: isPlayed(rules) }]}>
      <input
        type="radio"
        name={group}
        id="{group}-{index}"
        aria-describedby="{group}-{index}-summary"
        checked={isPlayed(rules)}
        disabled={isFaulty(rules)}
        onchange={() => playUnder(rules)}
      />
      <label for="{group}-{index}" class="serif truncate" title={name}><b>{name}</b></label>
      <Menu label="More for {name}" class="button quiet square compact" items={itemsFor(rules)} />
      <div class="about small">
        <p id="{group}-{index}-summary" class="muted">{summary}</p>
        {#if latest && isFaulty(latest)}
          <p class="error">
            Its draft has a fault{isPlayed(rules) ? ', so this campaign keeps the last sound version' : ''}.
          </p>
          <Button compact onclick={() => (workshop.id = id)}>Mend it</Button>
        {:else if latest && !areSameRules(latest, data)}
          <p>You have changed it since this campaign took it up.</p>
          <Button compact onclick={() => playUnder(latest)}>Take the changes</Button>
        {/if}
      </div>
    </div>
  {/each}
</fieldset>

<style>
  .rule-set {
    position: relative;
    display: grid;
    align-items: center;
    padding: var(--space-1) var(--space-2) 6px;
    border-radius: var(--radius);
    column-gap: var(--space-2);
    grid-template-columns: auto minmax(0, 1fr) auto;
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

  input,
  .rule-set :global(.button) {
    position: relative;
    z-index: 1;
  }

  .about {
    grid-column: 2 / -1;
    overflow-wrap: anywhere;
  }
</style>
