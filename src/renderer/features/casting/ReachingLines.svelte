<!-- @component A casting on its way to one target: the attack, the resistance, the save and what it leaves. -->
<script lang="ts">
  import { wordResistance } from '@shared/casting/resistance-check'
  import type { Reaching } from '@shared/casting/resolve-cast'
  import { conditionLabel } from '@shared/combat/conditions'
  import { wordParts } from '@shared/combat/totals'
  import { capitalised } from '@shared/text/format'
  import CreatureName from '../../views/CreatureName.svelte'
  import DieField from '../../views/resolve/DieField.svelte'
  import FigureField from '../../views/resolve/FigureField.svelte'
  import HarmLines from '../../views/resolve/HarmLines.svelte'
  import ImpactLines from '../../views/resolve/ImpactLines.svelte'
  import ResultLine from '../../views/resolve/ResultLine.svelte'
  import SaveLine from '../../views/resolve/SaveLine.svelte'
  import ToHitLines from '../../views/resolve/ToHitLines.svelte'
  import type { TypedThrows } from '../../views/resolve/typed-throws.svelte'
  import VerdictChoice from '../../views/resolve/VerdictChoice.svelte'

  let { throws, reaching, name }: { throws: TypedThrows; reaching: Reaching; name: string } = $props()

  const { label: who, choice, beyond, blow, resistance, firstSave, impact, cured } = $derived(reaching)
  /** One with nothing but a save and its damage takes a single line. */
  const staged = $derived(
    Boolean(choice || beyond || blow || resistance || firstSave || !impact || impact.thrown.length),
  )
</script>

<div role="group" aria-label={who}>
  {#if staged}
    <ResultLine working={beyond ? 'Beyond the Hit Dice that it affects' : ''}>
      <b class="serif"><CreatureName label={who} /></b>
      {#snippet outcome()}
        {#if beyond}<VerdictChoice {throws} verdict={beyond} of="the Hit Dice of {who}" />{/if}
        {#if choice}<VerdictChoice {throws} verdict={choice} of="the case of {who}" />{/if}
      {/snippet}
    </ResultLine>
  {/if}
  {#if blow}
    {const from = $derived(`${name} at ${who}`)}
    <ToHitLines {throws} {blow} {from}>
      {#snippet called()}
        <FigureField
          {throws}
          kind="totals"
          key={blow.key}
          label="Total of {from}"
          caption="total"
          shown=""
          min={-99}
          max={999}
          die="asked"
        />
      {/snippet}
      {blow.stroke.touch ? `${capitalised(blow.stroke.range)} touch` : 'Attack'}
    </ToHitLines>
  {/if}
  {#if resistance}
    {const { key, die, total, verdict, askPlayer } = $derived(resistance)}
    {const of = $derived(`the check against ${who}’s spell resistance`)}
    <ResultLine
      working={[capitalised(wordResistance(resistance)), wordParts(total.parts)].filter(Boolean).join(': ')}
    >
      {#snippet dice()}
        {#if askPlayer && resistance.resistance !== null}
          <FigureField
            {throws}
            kind="totals"
            {key}
            label="Total of {of}"
            caption="total"
            shown={total.value}
            min={-99}
            max={999}
            die="asked"
          />
        {:else if die}
          <DieField {throws} thrown={die} {of} />
        {/if}
      {/snippet}
      Spell resistance
      {#snippet outcome()}<VerdictChoice {throws} {verdict} {of} />{/snippet}
    </ResultLine>
  {/if}
  {#if firstSave}<SaveLine {throws} save={firstSave} {who} against="the illusion">Disbelief</SaveLine>{/if}
  {#if staged && impact?.harm && !impact.save && !impact.spared && impact.suffered.length === 0}
    <HarmLines {throws} harm={impact.harm} {who} from={name} thrown={impact.thrown} />
  {:else if impact}
    <ImpactLines {throws} impact={{ ...impact, note: '' }} headed={staged ? 'by name' : 'by creature'} />
  {/if}
  {#each cured as condition (condition.id)}<ResultLine>
      <b>{conditionLabel(condition)} ends</b>
    </ResultLine>{/each}
</div>

<style>
  :global(*) + div {
    margin-top: var(--space-1);
    padding-top: var(--space-1);
    border-top: 1px solid var(--rule);
  }
</style>
