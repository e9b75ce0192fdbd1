<!-- @component Whether a blow or a ray lands: its roll, and any miss chance and threat. -->
<script lang="ts">
  import type { Blow } from '@shared/combat/attacks/blow'
  import { attackWorking, wordAttackRoll, wordMissChance, wordThreat } from '@shared/combat/attacks/wording'
  import { capitalised } from '@shared/text/format'
  import type { Snippet } from 'svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import DieField from './DieField.svelte'
  import ResultLine from './ResultLine.svelte'
  import type { TypedThrows } from './typed-throws.svelte'
  import VerdictChoice from './VerdictChoice.svelte'

  interface Props {
    throws: TypedThrows
    blow: Blow
    /** Names its fields: "Ghoul’s bite". */
    from: string
    /** In the place of the die, for a roll that a player makes. */
    called?: Snippet
    /** What heads the line. */
    children: Snippet
  }

  let { throws, blow, from, called, children }: Props = $props()

  const { roll, ac, missChance, confirmation, verdict } = $derived(blow)
  const working = $derived(
    [capitalised(wordAttackRoll(blow)), attackWorking(blow)].filter(Boolean).join(': '),
  )
</script>

<ResultLine {working} {children}>
  {#snippet dice()}{#if roll?.die}<DieField
        {throws}
        thrown={roll.die}
        of={from}
      />{:else}{@render called?.()}{/if}{/snippet}
  {#snippet outcome()}
    <!-- Against an AC that only the player knows. A threat's second roll is then theirs to judge as well. -->
    {#if ac.base === null && roll && !confirmation}
      <span class="tick" role="group" aria-label="Outcome of {from}">
        <Checkbox
          label="Hit"
          checked={verdict.value !== 'miss'}
          onchange={(hits) => throws.overrule(verdict.key, hits ? 'hit' : 'miss', verdict.byRule)}
        />
      </span>
    {:else}
      <VerdictChoice {throws} {verdict} of={from} />
    {/if}
  {/snippet}
</ResultLine>
{#if missChance}
  <ResultLine>
    {#snippet dice()}<DieField {throws} thrown={missChance.die} of="the miss chance of {from}" />{/snippet}
    <span class="small">{capitalised(wordMissChance(blow))}</span>
  </ResultLine>
{/if}
{#if wordThreat(blow)}
  <ResultLine>
    {#snippet dice()}{#if confirmation?.die}<DieField
          {throws}
          thrown={confirmation.die}
          of="confirming {from}"
        />{/if}{/snippet}
    <span class="small">{capitalised(wordThreat(blow))}</span>
  </ResultLine>
{/if}

<style>
  .tick {
    flex: none;
  }
</style>
