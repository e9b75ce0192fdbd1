<!-- @component An attempt with chosen dice. It only calls the engine, so it spends nothing and leaves no history. -->
<script lang="ts">
  import dicesIcon from 'lucide-static/icons/dices.svg?raw'
  import { seededRandom } from '@shared/dice/dice'
  import { diceNeeded, diceProblems, resolveAttempt, rollMissing, type Attempt } from '@shared/turning'
  import Button from '../../ui/Button.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import AttemptResult from '../../views/AttemptResult.svelte'

  let { attempt }: { attempt: Attempt } = $props()
  const newSeed = (): number => Math.random() * 2 ** 31

  // The rolled dice come from a seed, so that they hold still while the DM types the others.
  let seed = $state(newSeed())
  let check: number | null = $state(null)
  let damage: number | null = $state(null)
  let saves: Record<string, number | null> = $state({})

  const needed = $derived(diceNeeded(attempt))
  const rolled = $derived(rollMissing(attempt, {}, seededRandom(seed)))
  // A change of level can leave a total that the new dice cannot roll.
  const damageProblem = $derived(diceProblems(needed, { damage })[0]?.message)
  const result = $derived(
    resolveAttempt(attempt, {
      check: check ?? rolled.check,
      damage: needed.damage && !damageProblem ? (damage ?? rolled.damage) : rolled.damage,
      saves: Object.fromEntries(needed.saves.map((id) => [id, saves[id] ?? rolled.saves[id]!])),
    }),
  )
</script>

<div class="stack">
  <p class="muted">
    Try any dice; one left empty is rolled. A rehearsal spends no use and leaves no history.
  </p>
  <div class="fields">
    <NumberField
      label="d20"
      optional
      min={1}
      max={20}
      placeholder={String(rolled.check)}
      bind:value={check}
    />
    {#if needed.damage}
      {const { label, min, max } = $derived(needed.damage)}
      <NumberField
        {label}
        optional
        {min}
        {max}
        placeholder={String(rolled.damage)}
        error={damageProblem}
        bind:value={damage}
      />
    {/if}
    <div class="again">
      <Button icon={dicesIcon} onclick={() => (seed = newSeed())}>Roll the empty dice again</Button>
    </div>
  </div>
  <AttemptResult {result}>
    {#snippet under({ id, name, save })}
      {#if save}
        <NumberField
          label="Will save of {name} (d20)"
          optional
          min={1}
          max={20}
          placeholder={String(rolled.saves[id])}
          value={saves[id] ?? null}
          oninput={(face) => (saves[id] = face)}
        />
      {/if}
    {/snippet}
  </AttemptResult>
</div>

<style>
  .again {
    padding-top: 1.2rem;
  }
</style>
