<!-- @component One blow: its roll, any miss chance and threat, its damage and its riders. -->
<script lang="ts">
  import type { BlowReport } from '@shared/campaign/handlers/attacks'
  import { wordParts } from '@shared/combat/totals'
  import HarmLines from '../../views/resolve/HarmLines.svelte'
  import ImpactLines from '../../views/resolve/ImpactLines.svelte'
  import ResultLine from '../../views/resolve/ResultLine.svelte'
  import ToHitLines from '../../views/resolve/ToHitLines.svelte'
  import type { TypedThrows } from '../../views/resolve/typed-throws.svelte'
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
</script>

{#snippet heading()}
  <b>{name}</b>
  <span class="muted">at</span>
  <WordChoice label="Target of {from}" value={targetId} {options} onchange={onaim}>
    <span class="serif">{target}</span>
  </WordChoice>
{/snippet}

<div class="blow">
  {#if blow}
    <ToHitLines {throws} {blow} {from} children={heading} />
  {:else}
    <ResultLine working="Not made: its target has fallen." children={heading} />
  {/if}
  {#if hindrance}<ResultLine>
      <span class="error small" style:line-height="1.25">{target} is {hindrance}.</span>
    </ResultLine>{/if}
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
</style>
