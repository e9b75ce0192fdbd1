<!-- @component One spell or power on its way: its targets, every roll, and what it comes to. -->
<script lang="ts">
  import { playCast } from '@shared/campaign/handlers/cast'
  import { preview } from '@shared/campaign/preview'
  import {
    candidatesFor,
    friendsHarmed,
    liesInWait,
    likelyRecipients,
    takesTargets,
    templateOf,
  } from '@shared/casting/aiming'
  import { atCasterLevel } from '@shared/casting/by-level'
  import { timerOf } from '@shared/casting/lasting'
  import { timeProblem } from '@shared/casting/payload-notation'
  import { whySpent, type Cast } from '@shared/casting/prepare-cast'
  import { whyIdle } from '@shared/combat/attacks/parties'
  import { spaceOf } from '@shared/combat/space'
  import { LIMITS } from '@shared/model/limits'
  import type { Row } from '@shared/roster/rows'
  import { capitalised, listed } from '@shared/text/format'
  import { onDestroy, onMount, untrack } from 'svelte'
  import { MAC } from '../../state/actions'
  import { fight } from '../../state/fight.svelte'
  import { mapTable } from '../../state/map-table.svelte'
  import type { FightProps } from '../../state/panes'
  import Button from '../../ui/Button.svelte'
  import { keysOf } from '../../ui/keys-of'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import KeyChip from '../../views/resolve/KeyChip.svelte'
  import ResolutionForm from '../../views/resolve/ResolutionForm.svelte'
  import { pickedByDigit, TargetChoice } from '../../views/resolve/target-choice.svelte'
  import TargetChips from '../../views/resolve/TargetChips.svelte'
  import { TypedThrows } from '../../views/resolve/typed-throws.svelte'
  import Upshot from '../../views/resolve/Upshot.svelte'
  import CastLines from './CastLines.svelte'
  import SpellFacts from './SpellFacts.svelte'

  interface Props extends FightProps {
    caster: Row
    prepared: Cast
    /** In place of the caster's own. */
    casterLevel?: number
    onback: () => void
  }

  let { campaign, encounter, caster, prepared, casterLevel, onback }: Props = $props()

  const throws = new TypedThrows()
  let ownLevel: number | null = $state(untrack(() => casterLevel ?? null))
  let ownDc: number | null = $state(null)
  let ownTime = $state('')
  let allowAnyway = $state(false)
  /** A template has been laid, so its marks are all the targets that there are, even if it caught nobody. */
  let placed = $state(false)

  const cast: Cast = $derived({
    ...prepared,
    casterLevel: ownLevel ?? prepared.casterLevel,
    dc: ownDc ?? prepared.dc,
    magic: ownTime.trim() ? { ...prepared.magic, lasts: ownTime, duration: '' } : prepared.magic,
  })
  const { magic, allowance } = $derived(cast)
  const name = $derived(magic.name.toLowerCase())
  const saves = $derived([magic, ...magic.cases].some(({ save }) => save))
  const usualTime = $derived(timerOf(atCasterLevel(prepared.magic.lasts, cast.casterLevel)))
  const shortage = $derived(whySpent(caster, cast))
  const dcIsGuessed = $derived(caster.character?.castingModifier === null)
  const idle = $derived(whyIdle(caster))

  const field = $derived({ campaign, creatures: fight.rows, space: spaceOf(campaign, encounter) })
  const marked = $derived(fight.rows.filter(({ id }) => fight.marked.has(id)))
  const candidates = $derived(takesTargets(magic) ? candidatesFor(field, caster, magic) : [])
  const targets = new TargetChoice(() =>
    (placed ? marked : likelyRecipients(field, caster, cast, { marked, cursor: fight.cursor })).map(
      ({ id }) => id,
    ),
  )
  const selection = $derived([fight.cursor?.id, ...fight.marked].join())

  // A click in the list overrides the digits.
  $effect(() => {
    void selection
    targets.forget()
  })

  const template = $derived(encounter.placement && templateOf(cast))
  let placing = $state(false)

  async function place(): Promise<void> {
    placing = true
    const caught = await mapTable.aim({
      ...template!,
      casterId: caster.id,
      atId: targets.ids[0],
      label: capitalised(name),
    })
    placing = false
    placed ||= caught !== null
    if (caught) targets.forget()
  }

  onMount(() => void (template && marked.length === 0 && !shortage && !liesInWait(cast) && place()))
  onDestroy(() => placing && mapTable.aiming?.settle(null))

  const plan = $derived({
    encounterId: encounter.id,
    casterId: caster.id,
    targetIds: targets.ids.filter((id) => id in encounter.combatants),
    cast,
    allowAnyway,
    dcIsTyped: ownDc !== null,
  })
  const { report, refusal, used } = $derived.by(() => {
    const tray = throws.tray()
    return { ...preview(campaign, (draft) => playCast(draft, plan, tray)), used: tray.used }
  })

  const friends = $derived(friendsHarmed(field, caster, report?.upshots ?? []))

  async function apply(): Promise<void> {
    const { casterId } = plan
    if (!(await fight.send({ type: 'cast', ...plan, throws: used }))) return
    fight.unpick()
    fight.select(casterId)
  }

  function onkey(event: KeyboardEvent): void {
    const picked = pickedByDigit(event, candidates)
    const typing = event.target instanceof HTMLInputElement && event.target.type === 'text'
    if (picked) targets.pick(picked.id)
    else if (shortage && !typing && keysOf(event, MAC) === 'A') allowAnyway = !allowAnyway
    else return
    event.preventDefault()
  }
</script>

<ResolutionForm
  title="{caster.label} {magic.isSpell ? 'casts' : 'uses'} {name}"
  problem={placing ? 'Place the template on the map. Esc leaves it, to pick the targets here.' : refusal}
  onapply={apply}
  oncancel={() => fight.show(null)}
  {onkey}
>
  {#snippet choices()}
    {#if shortage}<div>
        <KeyChip label="Allow it anyway" key="A" on={allowAnyway} onchange={(on) => (allowAnyway = on)} />
      </div>{/if}
    <SpellFacts spell={magic} casterLevel={cast.casterLevel} dc={cast.dc} brief />
    <div class="fields">
      {#if magic.isSpell}
        <NumberField
          label="Caster level"
          optional
          min={1}
          max={LIMITS.level}
          placeholder={String(prepared.casterLevel)}
          bind:value={ownLevel}
        />
      {/if}
      {#if saves}
        <NumberField
          label={dcIsGuessed ? 'DC (a guess)' : 'DC'}
          optional
          min={0}
          max={200}
          placeholder={String(prepared.dc ?? '')}
          data-die={dcIsGuessed ? 'asked' : undefined}
          bind:value={ownDc}
        />
      {/if}
      {#if usualTime !== null}
        <TextField
          label="Lasts"
          width="7rem"
          most={LIMITS.name}
          placeholder={usualTime || 'until removed'}
          check={timeProblem}
          bind:value={ownTime}
        />
      {/if}
      <span class="grow"></span>
      <span class="back">
        {#if template}<Button compact onclick={place}>Place the template</Button>{/if}<Button
          variant="quiet"
          compact
          onclick={onback}
        >
          Choose another
        </Button>
      </span>
    </div>
    {#if candidates.length > 0 && !placing}<TargetChips {candidates} {targets} />{/if}
    {#if idle}<p class="error small">{caster.label} is {idle}.</p>{/if}
  {/snippet}
  {#if report}<CastLines {throws} {report} {cast} />{/if}
  {#snippet upshot()}
    {#if friends.length > 0}<p class="error small">It harms its own side: {listed(friends)}.</p>{/if}
    <Upshot upshots={report?.upshots ?? []} />
    {#if allowance && !shortage}<p class="muted small">Use {allowance.spent + 1} of {allowance.most}</p>{/if}
  {/snippet}
</ResolutionForm>

<style>
  .back {
    align-self: end;
  }
</style>
