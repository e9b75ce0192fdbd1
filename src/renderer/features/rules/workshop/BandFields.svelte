<!-- @component One band: whom it fits, what becomes of them, and the cost. What few rules need is added from its menu. -->
<script lang="ts">
  import { RULE_LIMITS } from '@shared/model/rule-limits'
  import type { Band, Consequence, ModeData } from '@shared/model/rule-set'
  import { lingers } from '@shared/turning'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte'
  import TextField from '../../../ui/TextField.svelte'
  import BandTests from './BandTests.svelte'
  import ConsequenceFields from './ConsequenceFields.svelte'
  import Figure from './Figure.svelte'
  import FormulaField from './FormulaField.svelte'
  import type { Lens } from './lens'
  import Sentence from './Sentence.svelte'

  let { lens, mode, first }: { lens: Lens<Band>; mode: ModeData; first: boolean } = $props()

  const band = $derived(lens.value)
  const affects = $derived(band.outcome !== 'unaffected')
  const savesAtFirst = $derived(affects && mode.save !== undefined && mode.save.success !== 'later')
  const hitPoints = $derived(mode.amount && mode.amount.as !== 'budget' && band.outcome !== 'destroyed')

  function extra<Key extends keyof Band>(key: Key, words: string, usual: Band[Key]): MenuItem {
    const has = band[key] !== undefined
    return {
      label: has ? `Remove: ${words}` : `Add: ${words}`,
      run: () => lens.at(key).set(has ? undefined! : usual),
    }
  }

  const extras = $derived([
    extra('kinds', 'only for some kinds', []),
    ...(savesAtFirst
      ? [
          extra('saved', 'an outcome even on a save', { outcome: 'shaken' }),
          extra('failedBadly', 'worse on a bad save', { by: 5, outcome: 'destroyed' }),
        ]
      : []),
    ...(lingers(band.outcome)
      ? [extra('keepsAway', 'it keeps out of range', true), extra('duty', 'what it must do', '')]
      : []),
  ])
</script>

{#if mode.gate?.kind !== 'bolster'}<BandTests {lens} {mode} {first} />{/if}
<ConsequenceFields {lens} {mode} main><span>it is</span></ConsequenceFields>
{#if band.keepsAway !== undefined}
  <Checkbox
    label="It flees only to the edge of the range, and stays out"
    checked={band.keepsAway}
    onchange={lens.at('keepsAway').set}
  />
{/if}
{#if band.duty !== undefined}
  <TextField
    label="What it must do on its turn"
    most={RULE_LIMITS.text}
    value={band.duty}
    oninput={lens.at('duty').set}
  />
{/if}
{#if band.failedBadly}
  {const badly = $derived(lens.at('failedBadly').as<NonNullable<Band['failedBadly']>>())}
  <div class="side" role="group" aria-label="On a bad save">
    <ConsequenceFields lens={badly} {mode}>
      <span>Failing its save by</span>
      <Figure label="Fails by" min={1} value={badly.value.by} oninput={badly.at('by').set} />
      <span>or more, it is</span>
    </ConsequenceFields>
  </div>
{/if}
{#if band.saved}
  <div class="side" role="group" aria-label="On a save">
    <ConsequenceFields lens={lens.at('saved').as<Consequence>()} {mode}>
      <span>If it saves, it is</span>
    </ConsequenceFields>
  </div>
{/if}
{#if mode.gate?.kind !== 'bolster'}
  <Sentence>
    {#if mode.amount?.as === 'budget' && (affects || lens.at('cost').faulty)}
      <span>It costs the budget</span>
      <FormulaField label="Cost" lens={lens.at('cost')} usual="its weight" />
    {:else if (affects && hitPoints) || lens.at('plus').faulty}
      <span>It takes</span>
      <Figure
        label="Times the amount"
        fractions
        max={10}
        value={band.times ?? 1}
        oninput={lens.at('times').set}
      />
      <span>× the {mode.amount?.as}, plus</span>
      <FormulaField label="Added to the amount" lens={lens.at('plus')} placeholder="0" />
    {/if}
    <Menu label="More for this band" class="button quiet compact muted" items={extras}>More…</Menu>
  </Sentence>
{/if}

<style>
  .side {
    display: grid;
    gap: var(--space-1);
  }
</style>
