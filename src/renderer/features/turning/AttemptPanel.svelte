<script lang="ts">
  import type { AttemptChoice } from '@shared/turners/attempt-choice'
  import { prepareAttempt } from '@shared/turners/prepare-attempt'
  import { likelyTurner } from '@shared/turners/turners'
  import { seededRandom } from '@shared/dice/dice'
  import type { Campaign } from '@shared/model/campaign'
  import type { Encounter } from '@shared/model/encounter'
  import { Outcome } from '@shared/model/rules'
  import { diceNeeded, diceProblems, resolveAttempt, rollMissing } from '@shared/turning'
  import { tick } from 'svelte'
  import { fight, type FightCommand } from '../../state/fight.svelte'
  import Button from '../../ui/Button.svelte'
  import Form from '../../ui/Form.svelte'
  import AttemptResult from '../../views/AttemptResult.svelte'
  import { showApplied } from './applied.svelte'
  import AttemptFrame from './AttemptFrame.svelte'
  import AttemptOptions from './AttemptOptions.svelte'
  import DiceFields, { type Faces } from './DiceFields.svelte'

  let { campaign, encounter }: { campaign: Campaign; encounter: Encounter } = $props()

  // One seed for the whole attempt: what the DM sees before applying it is what is applied.
  const seed = Math.random() * 2 ** 31
  const firstSelected = fight.cursor?.id

  let chosen: Partial<AttemptChoice> = $state({})
  let typed: Faces = $state({ check: null, damage: null, saves: {} })
  let rulings: Record<string, Outcome> = $state({})
  let mistyped = $state(false)
  let warned = $state(false)

  const turner = $derived(
    likelyTurner(campaign, encounter, [chosen.turnerId, firstSelected]) ?? fight.turners[0]!,
  )
  const choice = $derived({ ...chosen, turnerId: turner.id })
  const prepared = $derived(prepareAttempt(campaign, encounter, choice))
  const { attempt, labels, uses, obstacle, shortage } = $derived(prepared)
  const overruled = $derived(Object.fromEntries(Object.entries(rulings).filter(([id]) => labels.has(id))))

  // These are read only where there is no obstacle: the engine refuses a turner who cannot turn.
  const needed = $derived(diceNeeded(attempt))
  const rolled = $derived(rollMissing(attempt, {}, seededRandom(seed)))
  const dice = $derived({
    check: typed.check ?? rolled.check,
    damage: needed.damage && (typed.damage ?? rolled.damage),
    saves: Object.fromEntries(needed.saves.map((id) => [id, typed.saves[id] ?? rolled.saves[id]!])),
  })
  const possible = $derived(!obstacle && !mistyped && diceProblems(needed, dice).length === 0)
  const result = $derived(possible && typed.check !== null ? resolveAttempt(attempt, dice) : null)

  async function watchFields({ currentTarget: form }: { currentTarget: HTMLFormElement }): Promise<void> {
    await tick()
    mistyped = form.matches(':invalid')
  }

  function choose(change: Partial<AttemptChoice>): void {
    chosen = change.turnerId ? change : { ...chosen, ...change }
    rulings = {}
    warned = false
  }

  async function apply(allowAnyway: boolean): Promise<void> {
    if (!possible) return
    if (shortage && !allowAnyway) return void (warned = true)
    const applied = { attempt, result: resolveAttempt(attempt, dice), overruled }
    const command: FightCommand = {
      type: 'attemptTurning',
      ...choice,
      pool: uses.pool,
      mode: attempt.mode,
      dice: { ...dice, damage: dice.damage ?? undefined },
      overruled,
      allowAnyway,
    }
    const sent = fight.running
      ? fight.send(command)
      : fight.sendAll('start the fight with a turning', [{ type: 'startEncounter' }, command])
    if (await sent) showApplied(applied)
  }
</script>

<Form
  class="attempt"
  onsubmit={() => apply(false)}
  oninput={watchFields}
  onkeydown={({ key }) => key === 'Escape' && fight.show(null)}
>
  <AttemptFrame {attempt} dice={result?.dice}>
    {#snippet head()}
      <AttemptOptions {prepared} {choice} onchange={choose} />
      {#if !obstacle}<DiceFields bind:typed {needed} {rolled} {labels} />{/if}
    {/snippet}
    {#if obstacle}
      <p class="error" role="alert">{obstacle}</p>
    {:else if result}
      <AttemptResult
        {result}
        {overruled}
        overrule={{ outcomes: Outcome.options, onchange: ({ id }, outcome) => (rulings[id] = outcome) }}
      />
    {:else if !possible}
      <p class="muted">The result shows once each field holds a roll that its dice can make.</p>
    {:else}
      {#await import('../../views/odds/AttemptOdds.svelte') then { default: AttemptOdds }}
        <AttemptOdds {attempt} />
      {/await}
    {/if}
    {#snippet foot()}
      {#if shortage}
        <p class="shortage error" role="alert">{shortage}</p>
        <!-- Enter leads here, and a second Enter allows it. -->
        <button type="submit" hidden>Apply</button>
        <Button
          disabled={!possible}
          onclick={() => apply(true)}
          {@attach (button) => void (warned && button.focus())}
        >
          Allow it anyway
        </Button>
      {:else}
        <Button type="submit" variant="primary" hint="Enter" disabled={Boolean(obstacle)}>Apply</Button>
      {/if}
      <span class="grow muted small">{shortage ? '' : `Use ${uses.spent + 1} of ${uses.most}`}</span>
      <Button variant="quiet" hint="Esc" onclick={() => fight.show(null)}>Cancel</Button>
    {/snippet}
  </AttemptFrame>
</Form>

<style>
  :global(form.attempt) {
    height: 100%;
  }

  .shortage {
    width: 100%;
    font-weight: 600;
  }
</style>
