<!-- @component Damage, healing or a save, typed as one line and shown for each of its targets. -->
<script lang="ts">
  import { playDelivery, type DeliveryPlan } from '@shared/campaign/handlers/impacts'
  import { preview } from '@shared/campaign/preview'
  import { foesOf } from '@shared/combat/attacks/parties'
  import { named } from '@shared/combat/creatures'
  import { parseDeliveryLine, writeDeliveryLine } from '@shared/combat/impacts/line'
  import { deliveryOfTrait } from '@shared/combat/impacts/traits'
  import { capitalised } from '@shared/text/format'
  import { SvelteSet } from 'svelte/reactivity'
  import { fight } from '../../state/fight.svelte'
  import type { FightProps } from '../../state/panes'
  import type { LineStart } from '../../state/resolving.svelte'
  import Choice from '../../ui/Choice.svelte'
  import TextField from '../../ui/TextField.svelte'
  import DieField from '../../views/resolve/DieField.svelte'
  import ImpactLines from '../../views/resolve/ImpactLines.svelte'
  import KeyChip from '../../views/resolve/KeyChip.svelte'
  import ResolutionForm from '../../views/resolve/ResolutionForm.svelte'
  import { pickedByDigit, TargetChoice } from '../../views/resolve/target-choice.svelte'
  import TargetChips from '../../views/resolve/TargetChips.svelte'
  import { TypedThrows } from '../../views/resolve/typed-throws.svelte'
  import Upshot from '../../views/resolve/Upshot.svelte'

  let { campaign, encounter, as: opening, cause }: FightProps & LineStart = $props()

  const VERBS = { damage: 'Damage', nonlethal: 'Damage', healing: 'Heal', temporary: 'Protect' } as const
  type Kind = keyof typeof VERBS

  const throws = new TypedThrows()
  const halved = new SvelteSet<string>()
  const choice = new TargetChoice(() => fight.targetIds.filter((id) => id !== cause?.sourceId))
  let as = $derived<Kind>(opening)
  let text = $derived(cause ? writeDeliveryLine(deliveryOfTrait(cause.trait)) : '')

  const source = $derived(fight.rows.find(({ id }) => id === cause?.sourceId))
  const targets = $derived(fight.rows.filter(({ id }) => choice.ids.includes(id)))
  const candidates = $derived(
    source ? [...new Set([...foesOf(campaign, fight.rows, source), ...targets])] : [],
  )
  const typed = $derived(parseDeliveryLine(text, as))
  const saves = $derived('value' in typed && typed.value.save !== null)

  const plan: DeliveryPlan = $derived({
    encounterId: encounter.id,
    ids: targets.map(({ id }) => id),
    line: text,
    as,
    halved: saves ? [] : [...halved],
    ...cause,
  })
  const played = $derived.by(() => {
    const tray = throws.tray()
    return { tray, ...preview(campaign, (draft) => playDelivery(draft, plan, tray)) }
  })
  const impacts = $derived(played.report?.impacts ?? [])
  const sharedDice = $derived([
    ...new Map(impacts.flatMap(({ thrown }) => thrown).map((each) => [each.key, each])).values(),
  ])

  const title = $derived(
    source && cause ? `${source.label}: ${cause.trait.name.toLowerCase()}` : `${VERBS[as]} ${named(targets)}`,
  )
  const hint = $derived(
    as === 'healing' || as === 'temporary'
      ? 'Type a number or dice. “2d8+3 cure” harms the undead, and “1d8+1 inflict” heals them.'
      : 'Type a number, dice, or a line such as “9 slashing silver + 2d6 fire”, “8d6 fire ref 17” or “fort 14 or stunned 1d4”.',
  )
  const problem = $derived(
    targets.length === 0
      ? 'Choose a target: press its digit, or select it in the list.'
      : 'error' in typed
        ? hint
        : played.refusal,
  )

  function check(candidate: string): string | undefined {
    const read = parseDeliveryLine(candidate, as)
    return 'error' in read ? read.error : undefined
  }

  function pick(event: KeyboardEvent): void {
    const target = pickedByDigit(event, candidates)
    if (!target) return
    event.preventDefault()
    choice.pick(target.id)
  }

  async function apply(): Promise<void> {
    if (await fight.send({ type: 'deliver', ...plan, throws: played.tray.used })) fight.show(null)
  }
</script>

<ResolutionForm {title} {problem} onapply={apply} oncancel={() => fight.show(null)} onkey={pick}>
  {#snippet choices()}
    <!-- The result follows every keystroke, even one that leaves the line wrong. -->
    <div oninput={({ target }) => (text = (target as HTMLInputElement).value)}>
      <TextField
        label={cause ? 'What it does' : 'Hit points'}
        placeholder="7, 3d6+2, or 8d6 fire ref 17"
        data-first={cause ? undefined : true}
        value={text}
        {check}
      />
    </div>
    {#if cause}
      <TargetChips {candidates} targets={choice} />
    {:else}
      <div class="small">
        <Choice
          label="Kind"
          bind:value={as}
          options={(Object.keys(VERBS) as Kind[]).map((value) => ({ value, label: capitalised(value) }))}
        />
      </div>
    {/if}
    {#if !saves && !cause && as !== 'temporary'}
      <div class="halves" role="group" aria-label="Saved for half">
        <span class="muted small" aria-hidden="true">Saved for half</span>
        {#each targets as { id, label } (id)}
          <KeyChip
            {label}
            on={halved.has(id)}
            onchange={(half) => (half ? halved.add(id) : halved.delete(id))}
          />
        {/each}
      </div>
    {/if}
  {/snippet}
  {#if sharedDice.length > 0}
    <div class="shared row wrap">
      {#each sharedDice as thrown (thrown.key)}<DieField {throws} {thrown} of="all" />{/each}
    </div>
  {/if}
  {#each impacts as impact (impact.key)}
    <div class="target" role="group" aria-label={impact.label}>
      <ImpactLines {throws} {impact} headed="by creature" />
    </div>
  {/each}
  {#snippet upshot()}<Upshot upshots={played.report?.upshots ?? []} />{/snippet}
</ResolutionForm>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }

  .shared,
  .target {
    padding: 2px 0;
  }

  .target:not(:first-child) {
    border-top: 1px solid var(--rule);
  }
</style>
