<!-- @component The odds of one attempt on an encounter as it stands, for the pane beside its prep. -->
<script lang="ts">
  import { prepareAttempt } from '@shared/turners/prepare-attempt'
  import { turnersOf } from '@shared/turners/turners'
  import type { Encounter } from '@shared/model/encounter'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import AttemptOdds from '../../views/odds/AttemptOdds.svelte'
  import { choiceAmong, looking } from './choice.svelte'
  import AttemptOptions from '../../views/turning/AttemptOptions.svelte'
  import { asItStarts } from '@shared/campaign/as-it-starts'

  let { encounter }: { encounter: Encounter } = $props()
  const campaign = $derived(workspace.campaign)
  const turners = $derived(campaign ? turnersOf(campaign, encounter) : [])
  const choice = $derived(choiceAmong(turners))
  const ahead = $derived(campaign && asItStarts(campaign, encounter))
  const prepared = $derived(ahead && choice && prepareAttempt(ahead.campaign, ahead.encounter, choice))
</script>

<section class="stack" aria-label="Turning odds">
  <div class="row">
    <h2 class="grow truncate">{prepared ? `Odds for ${prepared.turner.label}` : 'Odds'}</h2>
    {#if prepared}
      <Button compact onclick={() => workspace.go({ screen: 'odds', encounterId: encounter.id })}>
        What if…
      </Button>
    {/if}
  </div>
  {#if !prepared || !choice}
    <p class="muted">Add a character who turns, and the odds of an attempt show here.</p>
  {:else if prepared.attempt.creatures.length === 0}
    <p class="muted">Add monsters, and the odds of an attempt on them show here.</p>
  {:else}
    <div class="fields">
      <AttemptOptions inline {turners} {prepared} {choice} onchange={(next) => (looking.choice = next)} />
    </div>
    <AttemptOdds attempt={prepared.attempt} />
  {/if}
</section>

<style>
  .fields:not(:has(*)) {
    display: none;
  }
</style>
