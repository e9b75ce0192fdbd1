<!-- @component One blow: its roll, any miss chance and threat, its damage and its riders. -->
<script lang="ts">
  import type { BlowReport } from '@shared/campaign/handlers/attacks'
  import { attackWorking, wordAttackRoll, wordMissChance, wordThreat } from '@shared/combat/attacks/wording'
  import { wordParts } from '@shared/combat/totals'
  import { capitalised } from '@shared/text/format'
  import Checkbox from '../../ui/Checkbox.svelte'
  import DieField from '../../views/resolve/DieField.svelte'
  import HarmLines from '../../views/resolve/HarmLines.svelte'
  import ImpactLines from '../../views/resolve/ImpactLines.svelte'
  import ResultLine from '../../views/resolve/ResultLine.svelte'
  import type { TypedThrows } from '../../views/resolve/typed-throws.svelte'
  import VerdictChoice from '../../views/resolve/VerdictChoice.svelte'
  import WordChoice from '../../views/resolve/WordChoice.svelte'

  interface Props {
    throws: TypedThrows
    report: BlowReport
    /** Names its fields: "Ghoul’s bite". */
    from: string
    foes: readonly { id: string; label: string }[]
    onaim: (targetId: string) => void
  }

  let { throws, report, from, foes, onaim }: Props = $props()

  const { name, blow, target, targetId, hindrance, impacts } = $derived(report)
  const options = $derived(
    [...new Map([...foes, { id: targetId, label: target }].map(({ id, label }) => [id, label]))].map(
      ([value, label]) => ({ value, label }),
    ),
  )
  const working = $derived(
    blow
      ? [capitalised(wordAttackRoll(blow)), attackWorking(blow)].filter(Boolean).join(': ')
      : 'Not made: its target has fallen.',
  )

  /** Against an AC that only the player knows. A threat's second roll is then theirs to judge as well. */
  function tick(hits: boolean): void {
    const { key, byRule } = blow!.verdict
    throws.overrule(key, hits ? 'hit' : 'miss', byRule)
  }
</script>

<div class="blow">
  <ResultLine {working}>
    {#snippet dice()}{#if blow?.roll?.die}<DieField
          {throws}
          thrown={blow.roll.die}
          of={from}
        />{/if}{/snippet}
    <b>{name}</b>
    <span class="muted">at</span>
    <WordChoice label="Target of {from}" value={targetId} {options} onchange={onaim}>
      <span class="serif">{target}</span>
    </WordChoice>
    {#snippet outcome()}
      {#if blow && blow.ac.base === null && blow.roll && !blow.confirmation}
        <span class="tick" role="group" aria-label="Outcome of {from}">
          <Checkbox label="Hit" checked={blow.verdict.value !== 'miss'} onchange={tick} />
        </span>
      {:else if blow}
        <VerdictChoice {throws} verdict={blow.verdict} of={from} />
      {/if}
    {/snippet}
  </ResultLine>
  {#if hindrance}<ResultLine><span class="error small">{target} is {hindrance}.</span></ResultLine>{/if}
  {#if blow?.missChance}
    <ResultLine>
      {#snippet dice()}<DieField
          {throws}
          thrown={blow.missChance!.die}
          of="the miss chance of {from}"
        />{/snippet}
      <span class="small">{capitalised(wordMissChance(blow))}</span>
    </ResultLine>
  {/if}
  {#if blow && wordThreat(blow)}
    <ResultLine>
      {#snippet dice()}{#if blow.confirmation?.die}<DieField
            {throws}
            thrown={blow.confirmation.die}
            of="confirming {from}"
          />{/if}{/snippet}
      <span class="small">{capitalised(wordThreat(blow))}</span>
    </ResultLine>
  {/if}
  {#if blow?.harm}
    <HarmLines
      {throws}
      harm={blow.harm}
      who={target}
      {from}
      thrown={blow.thrown}
      sum={blow.damageParts.length > 1 ? wordParts(blow.damageParts) : ''}
    />
  {/if}
  {#each impacts as impact (impact.key)}<ImpactLines {throws} {impact} headed="by name" {from} />{/each}
</div>

<style>
  .blow {
    padding: 2px 0;
  }

  .blow + :global(.blow) {
    border-top: 1px solid var(--rule);
  }

  .tick {
    flex: none;
  }
</style>
