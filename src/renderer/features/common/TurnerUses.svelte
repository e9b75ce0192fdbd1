<!-- @component Each pool's uses, and the buttons that spend them without a roll. -->
<script lang="ts">
  import { shortageOf } from '@shared/turners/prepare-attempt'
  import type { Turning } from '@shared/turners/turners'
  import { usesOf, type PoolUses } from '@shared/turners/uses'
  import type { Campaign } from '@shared/model/campaign'
  import type { Encounter } from '@shared/model/encounter'
  import { counted } from '@shared/text/format'
  import { notify } from '../../state/notices.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import UsePips from '../../views/UsePips.svelte'

  interface Props {
    campaign: Campaign
    /** The fight that the turner is in. */
    fight: Encounter | null
    turner: Turning
  }

  let { campaign, fight, turner }: Props = $props()

  const pools = $derived(usesOf(campaign, fight, turner))
  const who = $derived({ encounterId: fight?.id ?? null, turnerId: turner.id })

  /** The button has already said "anyway". */
  async function spend(uses: PoolUses, feat?: { name: string; uses: number }): Promise<void> {
    const shortage = shortageOf(turner.label, uses, feat?.uses ?? 1)
    const what = feat
      ? ({ type: 'useDivineFeat', feat: feat.name } as const)
      : ({ type: 'spendUse', pool: uses.pool } as const)
    if ((await workspace.dispatch({ ...what, ...who, allowAnyway: true })) && shortage)
      notify(`${shortage} It was spent anyway.`)
  }
</script>

<div class="stack tight">
  {#each pools as uses (uses.pool)}
    {const { pool, label, left, most, spent, period, greater } = $derived(uses)}
    <div class="row wrap" role="group" aria-label="{label} uses of {turner.label}">
      {#if pools.length > 1}<span class="pool muted">{label}</span>{/if}
      <strong><UsePips {left} {most} /></strong>
      {#if spent > most}<span class="error">{spent - most} over</span>{/if}
      {#if period === 'encounter' && !fight}
        <span class="muted small">in each encounter</span>
      {:else}
        <Button compact onclick={() => spend(uses)}>{left > 0 ? 'Spend a use' : 'Spend a use anyway'}</Button>
        <Button
          compact
          disabled={spent === 0}
          onclick={() => workspace.dispatch({ type: 'giveBackUse', ...who, pool })}
        >
          Give back a use
        </Button>
        {#each pool === 'undead' ? turner.turning.divineFeats : [] as feat, index (index)}
          <Button
            compact
            class="feat"
            title="Spends {counted(feat.uses, 'use')}"
            onclick={() => spend(uses, feat)}
          >
            <span class="truncate">
              {feat.name}{feat.uses > 1 ? ` (${feat.uses})` : ''}{left < feat.uses ? ' anyway' : ''}
            </span>
          </Button>
        {/each}
      {/if}
    </div>
    {#if greater}
      <p class="row muted small">
        Greater turning: {greater.left > 0 ? 'ready' : 'used today'}
        {#if greater.left === 0 && spent > 0}
          <Button
            compact
            onclick={() => workspace.dispatch({ type: 'giveBackUse', ...who, pool, greater: true })}
          >
            Give back greater turning
          </Button>
        {/if}
      </p>
    {/if}
  {/each}
</div>

<style>
  .pool {
    min-width: 5.75rem;
  }

  div :global(.feat) {
    max-width: 16rem;
  }
</style>
