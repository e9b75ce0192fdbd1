<!-- @component The working of a casting: the dice that all share, each target in turn, and the timers that start. -->
<script lang="ts">
  import type { Cast } from '@shared/casting/prepare-cast'
  import type { CastResult, Timed } from '@shared/casting/resolve-cast'
  import { wordSpan } from '@shared/combat/spans'
  import { capitalised } from '@shared/text/format'
  import DieField from '../../views/resolve/DieField.svelte'
  import ResultLine from '../../views/resolve/ResultLine.svelte'
  import type { TypedThrows } from '../../views/resolve/typed-throws.svelte'
  import ReachingLines from './ReachingLines.svelte'

  let { throws, report, cast }: { throws: TypedThrows; report: CastResult; cast: Cast } = $props()

  const { shared, reached, timer, recharge } = $derived(report)
  const name = $derived(cast.magic.name.toLowerCase())
</script>

{#snippet timed(what: string, { span, thrown }: Timed)}
  <ResultLine>
    {#snippet dice()}{#if thrown}<DieField {throws} {thrown} of={what.toLowerCase()} />{/if}{/snippet}
    <b>{what}</b>
    {wordSpan(span)}
  </ResultLine>
{/snippet}

{#each shared as { thrown, of } (thrown.key)}
  <ResultLine>
    {#snippet dice()}<DieField {throws} {thrown} of={of.charAt(0).toLowerCase() + of.slice(1)} />{/snippet}
    {capitalised(of)}
  </ResultLine>
{/each}
{#each reached as reaching, place (reaching.key)}
  <ReachingLines
    {throws}
    {reaching}
    name={cast.magic.touch && cast.magic.missiles.length > 0 ? `${name} ${place + 1}` : name}
  />
{/each}
{#if timer}{@render timed(`${capitalised(name)} runs`, timer)}{/if}
{#if recharge}{@render timed(`${capitalised(name)} recharges`, recharge)}{/if}
{#if reached.length === 0 && !timer && !recharge}<p class="muted">
    It has no figures for anyone. Applying it goes in the log.
  </p>{/if}
