<!-- @component What one mode rolls: its check, its save and its amount. -->
<script lang="ts">
  import type { Gate, ModeData } from '@shared/model/rule-set'
  import { AMOUNT_WORDS } from '@shared/turning'
  import {
    USUAL_REACH,
    withAmount,
    withGate,
    withSave,
    type AmountData,
    type SaveData,
  } from '@shared/turning/workshop/edits'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import KindsField from '../../common/KindsField.svelte'
  import Figure from './Figure.svelte'
  import FormulaField from './FormulaField.svelte'
  import type { Lens } from './lens'
  import Pick from './Pick.svelte'
  import Sentence from './Sentence.svelte'

  let { lens }: { lens: Lens<ModeData> } = $props()

  const GATES: [Gate['kind'] | null, string][] = [
    [null, 'No check'],
    ['table', 'One check sets the heaviest creature affected'],
    ['dc', 'One check against each creature’s DC'],
    ['dispel', 'One check against the check that turned it'],
    ['bolster', 'One check bolsters creatures against turning'],
  ]
  const SAVES: [SaveData['kind'] | null, string][] = [
    [null, 'No save'],
    ['will', 'A Will save'],
    ['fortitude', 'A Fortitude save'],
    ['reflex', 'A Reflex save'],
  ]
  const SUCCESSES: [SaveData['success'], string][] = [
    ['negates', 'negates the effect'],
    ['half', 'halves the damage'],
    ['later', 'counts only in later rounds'],
  ]
  const AMOUNTS: [AmountData['as'] | null, string][] = [
    [null, 'No budget, damage or healing'],
    ['budget', 'A budget of Hit Dice'],
    ['damage', 'Damage to each creature'],
    ['healing', 'Healing for each creature'],
  ]

  const mode = $derived(lens.value)
  const gate = $derived(lens.at('gate'))
  const save = $derived(lens.at('save').as<SaveData>())
  const amount = $derived(lens.at('amount').as<AmountData>())
</script>

<section aria-label="The check">
  <h3>The check</h3>
  <Sentence problem={gate.problem}>
    <Pick
      label="Check"
      options={GATES}
      value={mode.gate?.kind ?? null}
      onchange={(kind) => lens.set(withGate(mode, kind))}
    />
  </Sentence>
  {#if mode.gate}
    <Sentence>
      <span>Roll</span>
      <FormulaField label="The roll" lens={gate.at('check')} />
      {#if mode.gate.kind === 'dc'}
        <span>against DC</span>
        <FormulaField label="Each creature’s DC" lens={gate.as<Gate & { kind: 'dc' }>().at('dc')} />
      {:else if mode.gate.kind !== 'dispel'}
        <span>
          {mode.gate.kind === 'table' ? 'to affect a weight of up to' : 'to raise their weight to'}
        </span>
        <FormulaField
          label="The weight that it reaches"
          lens={gate.as<Gate & { kind: 'table' }>().at('reach')}
        />
      {/if}
    </Sentence>
    {#if 'reach' in mode.gate && mode.gate.reach === USUAL_REACH}
      <p class="muted small">
        That is the usual table: a step for every 3 points from 10, and at most 4 steps.
      </p>
    {/if}
  {/if}
</section>

{#if mode.gate?.kind !== 'bolster'}
  <section aria-label="The amount">
    <h3>The amount</h3>
    <Sentence>
      <Pick
        label="Amount"
        options={AMOUNTS}
        value={mode.amount?.as ?? null}
        onchange={(as) => lens.set(withAmount(mode, as))}
      />
      {#if mode.amount}
        <FormulaField label={AMOUNT_WORDS[mode.amount.as].label} lens={amount.at('formula')} />
        <span>at least</span>
        <Figure
          label="Least amount"
          max={1000}
          value={mode.amount.least ?? 0}
          oninput={amount.at('least').set}
        />
      {/if}
    </Sentence>
    {#if mode.amount?.as === 'damage'}
      <div>
        <Checkbox
          label="Turn resistance comes off the damage"
          checked={mode.amount.lessResistance ?? false}
          onchange={amount.at('lessResistance').set}
        />
        <Checkbox
          label="In a fight it counts as {mode.energy} energy"
          checked={mode.amount.asEnergy ?? false}
          onchange={amount.at('asEnergy').set}
        />
      </div>
      <p class="muted small">
        One roll serves all. A band can multiply it, or add to it by the creature or the margin.
      </p>
    {/if}
  </section>

  {#if mode.amount?.as !== 'healing' || mode.save}
    <section aria-label="The save">
      <h3>The save</h3>
      <Sentence>
        <Pick
          label="Save"
          options={SAVES}
          value={mode.save?.kind ?? null}
          onchange={(kind) => lens.set(withSave(mode, kind && { kind }))}
        />
        {#if mode.save}
          <span>against DC</span>
          <FormulaField label="The save’s DC" lens={save.at('dc')} />
          <Pick
            label="What a save does"
            options={SUCCESSES.filter(([success]) => success !== 'half' || mode.amount?.as === 'damage')}
            value={mode.save.success}
            error={save.at('success').problem}
            onchange={(success) => lens.set(withSave(mode, { success }))}
          />
        {/if}
      </Sentence>
      {#if mode.save}
        <Checkbox
          label="It adds its turn resistance to the save"
          checked={mode.save.addsResistance ?? false}
          onchange={save.at('addsResistance').set}
        />
        <Sentence>
          <span>Who gets one:</span>
          <KindsField
            label="Kinds that get a save"
            hideLabel
            placeholder="every creature"
            value={mode.save.kinds ?? []}
            onchange={save.at('kinds').set}
          />
        </Sentence>
      {/if}
    </section>
  {/if}
{/if}
