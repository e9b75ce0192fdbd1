<script lang="ts">
  import { effectOfBuff } from '@shared/combat/buffs'
  import { conditionName, ruleOf, type Affliction } from '@shared/combat/conditions'
  import { named, type Being } from '@shared/combat/creatures'
  import { immunityTo } from '@shared/combat/immunity'
  import { roundsTyped, writeRounds } from '@shared/combat/spans'
  import type { Effect } from '@shared/model/effect'
  import { ABILITIES, ABILITY_NAMES } from '@shared/model/figure-words'
  import { LIMITS } from '@shared/model/limits'
  import {
    choiceNamed,
    conditionChoices,
    likelyCasterLevel,
    type ConditionChoice,
  } from '@shared/roster/condition-choices'
  import { listed } from '@shared/text/format'
  import { fight } from '../../state/fight.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import PickList from '../../ui/PickList.svelte'
  import Select from '../../ui/Select.svelte'
  import EffectFields from '../../views/EffectFields.svelte'
  import SpanField from '../../views/SpanField.svelte'
  import CommandDialog from './CommandDialog.svelte'

  interface Props {
    targets: Being[]
    /** Null between fights. */
    encounterId: string | null
    onclose: () => void
  }

  let { targets, encounterId, onclose }: Props = $props()

  const abilities = ABILITIES.map((value) => ({ value, label: ABILITY_NAMES[value] }))
  const items = $derived(conditionChoices(workspace.campaign!))

  let chosen: ConditionChoice | undefined = $state.raw()
  let amount = $state(1)
  let dc: number | null = $state(null)
  let lasting = $state(true)
  let secret = $state(false)
  let insist = $state(false)

  // Each follows what is picked, until the DM types over it.
  let ability = $derived(chosen?.affliction.ability ?? 'str')
  let changes: Partial<Effect> = $derived({ name: chosen?.label })
  let casterLevel = $derived(
    chosen?.buff ? likelyCasterLevel(workspace.campaign!, fight.active, chosen.buff) : 1,
  )
  let lasts = $derived.by(() => {
    const rounds = chosen && (chosen.buff?.rounds(casterLevel) ?? ruleOf(chosen.affliction).rounds)
    return rounds ? writeRounds(rounds) : (chosen?.own?.lasts ?? '')
  })

  const affliction: Affliction = $derived.by(() => {
    if (!chosen) return { kind: 'effect' }
    const { affliction, buff, own } = chosen
    if (buff || own)
      return { ...affliction, effect: buff ? effectOfBuff(buff, casterLevel) : { ...own!, ...changes } }
    return ruleOf(affliction).lowersScore ? { ...affliction, ability } : affliction
  })
  const { help, dose, lowersScore } = $derived(ruleOf(affliction))
  const immune = $derived(targets.filter((target) => immunityTo(target, affliction)))
  const remembered = $derived(workspace.campaign!.effects.some(({ name }) => name === chosen?.own?.name))

  async function send(): Promise<boolean> {
    if (!chosen || (immune.length === targets.length && !insist)) return false
    return workspace.dispatch({
      type: 'addCondition',
      encounterId,
      ids: targets.map(({ id }) => id),
      name: conditionName(affliction),
      effect: affliction.effect ?? undefined,
      span: roundsTyped(lasts, Math.random) ?? (lasting ? 'lasting' : 'encounter'),
      amount: dose ? amount : undefined,
      dc: dc ?? undefined,
      remember: chosen.own && { lasts },
      secret,
      insist,
    })
  }
</script>

<CommandDialog title="A condition for {named(targets)}" verb="Add" width="40rem" {send} {onclose}>
  <PickList
    label="Condition"
    placeholder="A condition, a spell, or any name"
    height={chosen?.own ? '5.5rem' : '13rem'}
    {items}
    invent={choiceNamed}
    bind:chosen
  />
  {#if !chosen?.own}<p class="help small">{help}</p>{/if}
  <div class="fields">
    {#if lowersScore && !chosen?.affliction.ability}
      <Select label="Ability" width="8rem" options={abilities} bind:value={ability} />
    {/if}
    {#if dose}<NumberField label={dose} width="3.5rem" min={1} max={LIMITS.doses} bind:value={amount} />{/if}
    {#if chosen?.buff}<NumberField
        label="Caster level"
        min={1}
        max={LIMITS.level}
        bind:value={casterLevel}
      />{/if}
    <SpanField label="Rounds, or a time" width="7.5rem" placeholder="until removed" bind:value={lasts} />
    {#if affliction.kind === 'negative levels'}
      <NumberField label="Save DC" width="3.5rem" optional min={1} max={200} bind:value={dc} />
    {/if}
    <div>
      {#if encounterId}
        <Checkbox label="Outlasts this fight" disabled={lasts.trim() !== ''} bind:checked={lasting} />
      {/if}
      <Checkbox label="Keep it from the players" bind:checked={secret} />
    </div>
  </div>
  {#if chosen?.own && affliction.effect}
    {#key chosen.label}
      <EffectFields effect={affliction.effect} onchange={(more) => (changes = { ...changes, ...more })} />
    {/key}
    {#if remembered}
      <div>
        <Button
          compact
          variant="quiet"
          onclick={() => workspace.dispatch({ type: 'forgetEffect', name: chosen!.label })}
        >
          Forget this effect
        </Button>
      </div>
    {/if}
  {/if}
  {#if immune.length > 0}
    <div class="immune">
      <p class="error" role="alert">
        {immune.length > 3 ? `${immune.length} of them` : listed(immune.map(({ label }) => label))}
        {immune.length === 1 ? 'is' : 'are'} immune to {immunityTo(immune[0]!, affliction)}.
      </p>
      <Checkbox label="Add it anyway" bind:checked={insist} />
    </div>
  {/if}
</CommandDialog>

<style>
  .help {
    min-height: 2.7em;
  }

  .immune {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
</style>
