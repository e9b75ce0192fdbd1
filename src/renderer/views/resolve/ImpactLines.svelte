<!-- @component One creature meeting a rider, a power, a spell or a typed line: its save, its damage, what it is left with. -->
<script lang="ts">
  import { conditionLabel, conditionName } from '@shared/combat/conditions'
  import type { Impact, Suffered } from '@shared/combat/impacts/impact'
  import { wordSpan } from '@shared/combat/spans'
  import { capitalised, counted } from '@shared/text/format'
  import CreatureName from '../CreatureName.svelte'
  import DieField from './DieField.svelte'
  import HarmLines from './HarmLines.svelte'
  import ResultLine from './ResultLine.svelte'
  import SaveLine from './SaveLine.svelte'
  import type { TypedThrows } from './typed-throws.svelte'
  import VerdictChoice from './VerdictChoice.svelte'

  interface Props {
    /** Without it the result is only shown. */
    throws: TypedThrows | undefined
    impact: Impact
    /** A list of targets is headed by each creature, and shows the dice that they share once, above itself. */
    headed: 'by creature' | 'by name'
    /** Tells a rider's fields from those of the same rider on another blow. */
    from?: string
  }

  let { throws, impact, headed, from }: Props = $props()

  const { label: who, reach, spared, save, harm, suffered } = $derived(impact)
  const against = $derived([impact.name.toLowerCase(), from].filter(Boolean).join(' from '))
  const note = $derived(headed === 'by name' ? impact.note : '')
  const onlyDamage = $derived(headed === 'by creature' && harm && !save && !spared && suffered.length === 0)

  function words({ affliction, span, immunity }: Suffered): string {
    if (immunity) return `Immune to ${immunity}`
    return `${conditionLabel(affliction)}${span === 'lasting' ? '' : ` ${wordSpan(span)}`}`
  }
</script>

{#snippet heading()}
  {#if headed === 'by name'}{impact.name}{:else}<b class="serif"><CreatureName label={who} /></b>{/if}
{/snippet}

{#if spared || !(save || onlyDamage)}
  <ResultLine working={spared ? capitalised(spared) : note}>
    {@render heading()}
    {#snippet outcome()}<VerdictChoice {throws} verdict={reach} of="{against || 'it'} on {who}" />{/snippet}
  </ResultLine>
{/if}
{#if save}<SaveLine {throws} {save} {who} {against} {note} children={heading} />{/if}
{#if harm}
  <HarmLines
    {throws}
    {harm}
    {who}
    from={against}
    thrown={headed === 'by name' ? impact.thrown : []}
    children={onlyDamage ? heading : undefined}
  />
{/if}
{#if impact.temporaryHp > 0}<ResultLine>{counted(impact.temporaryHp, 'temporary hit point')}</ResultLine>{/if}
{#if impact.slain}<ResultLine><b class="grave">Slain</b></ResultLine>{/if}
{#each suffered as each, index (index)}
  <ResultLine working={each.immunity ? '' : each.affliction.effect?.note}>
    {#snippet dice()}
      {#each each.immunity ? [] : each.thrown as thrown (thrown.key)}
        <DieField
          {throws}
          {thrown}
          of="{conditionName(each.affliction).toLowerCase()} on {who}{from ? ` from ${from}` : ''}"
        />
      {/each}
    {/snippet}
    {#if each.immunity}<span class="muted">{words(each)}</span>{:else}<b>{words(each)}</b>{/if}
  </ResultLine>
{/each}
{#if impact.gains > 0}
  <ResultLine>
    <span class="muted small">It feeds: {counted(impact.gains, 'temporary hit point')}</span>
  </ResultLine>
{/if}

<style>
  .grave {
    color: var(--destroyed);
  }
</style>
