<!-- @component What one blow does to one creature, and why. The DM can type another amount. -->
<script lang="ts">
  import { amountOf, harmWorking, type Harm } from '@shared/combat/damage/harm'
  import type { Thrown } from '@shared/dice/tray'
  import { LIMITS } from '@shared/model/limits'
  import type { Snippet } from 'svelte'
  import DieField from './DieField.svelte'
  import FigureField from './FigureField.svelte'
  import ResultLine from './ResultLine.svelte'
  import SaveLine from './SaveLine.svelte'
  import type { TypedThrows } from './typed-throws.svelte'

  interface Props {
    throws: TypedThrows | undefined
    harm: Harm
    who: string
    /** Tells its fields from those of another blow: "Ghoul’s bite". */
    from?: string
    thrown?: readonly Thrown[]
    /** How the dice came to the amount. */
    sum?: string
    /** Heads the line, where nothing above it names the creature. */
    children?: Snippet
  }

  let { throws, harm, who, from, thrown = [], sum, children }: Props = $props()

  const { lethal, nonlethal, healing } = $derived(harm)
  const of = $derived(`${healing > 0 ? 'healing' : 'damage'} to ${who}${from ? ` from ${from}` : ''}`)
  const unit = $derived(
    healing > 0 && lethal + nonlethal === 0
      ? 'healed'
      : nonlethal > 0 && lethal === 0
        ? 'nonlethal'
        : 'damage',
  )
</script>

<ResultLine working={[sum, harmWorking(harm)].filter(Boolean).join(' = ')}>
  {#snippet dice()}
    {#each thrown as each (each.key)}<DieField {throws} thrown={each} {of} />{/each}
    {#if harm.chance}<DieField {throws} thrown={harm.chance} of="the chance to touch {who}" />{/if}
  {/snippet}
  {#if children}{@render children()}{:else}{unit === 'healed' ? 'Healing' : 'Damage'}{/if}
  {#snippet outcome()}
    <span class="amount">
      <FigureField
        {throws}
        kind="totals"
        key={harm.key}
        label="Amount of {of}"
        caption={children || unit === 'nonlethal' ? unit : undefined}
        shown={amountOf(harm)}
        min={0}
        max={LIMITS.hitPoints}
      />
    </span>
  {/snippet}
</ResultLine>
{#if harm.massive}
  <SaveLine {throws} save={harm.massive} {who} against="massive damage">
    Massive damage{harm.massive.made ? '' : ': it dies'}
  </SaveLine>
{/if}

<style>
  .amount :global(input::placeholder) {
    color: var(--ink);
    font-weight: 600;
  }
</style>
