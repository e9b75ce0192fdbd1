<!-- @component The fine points that bear on the rule as it now stands, and what is said of it. -->
<script lang="ts">
  import { RULE_LIMITS } from '@shared/model/rule-limits'
  import type { RuleSetData } from '@shared/model/rule-set'
  import { RULINGS, ruleSetOf, rulingsInForce, type Ruling } from '@shared/turning'
  import { rulingsBearingOn } from '@shared/turning/compile/rule-set'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import Select from '../../../ui/Select.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import type { Lens } from './lens'

  let { lens }: { lens: Lens<RuleSetData> } = $props()

  const data = $derived(lens.value)
  const inForce = $derived(rulingsInForce(data, {}))
  // What a creature weighs is asked with whom the rule reaches.
  const rulings: Ruling[] = $derived(
    rulingsBearingOn(ruleSetOf(data))
      .filter((id) => id !== 'resistanceAddsHitDice')
      .map((id) => RULINGS[id]),
  )
</script>

<section aria-label="Fine points">
  <h2>Fine points</h2>
  {#each rulings as { id, label, options } (id)}
    <Select
      {label}
      options={options.map(({ value, meaning }) => ({ value, label: meaning }))}
      value={inForce[id]}
      onchange={(value) => lens.at('rulings').change({ [id]: value })}
    />
  {/each}
  {#if data.modes.length > 1}
    <Checkbox
      label="Show the odds of all its modes side by side"
      checked={data.rivalModes ?? false}
      onchange={lens.at('rivalModes').set}
    />
  {/if}
  <TextField
    label="In a line, for the players"
    most={RULE_LIMITS.text}
    placeholder={ruleSetOf(data).summary}
    value={data.summary ?? ''}
    oninput={lens.at('summary').set}
  />
  <TextField
    label="Where it comes from"
    most={RULE_LIMITS.text}
    value={data.origin ?? ''}
    oninput={lens.at('origin').set}
  />
</section>
