<script lang="ts">
  import { prepareAttempt } from '@shared/turners/prepare-attempt'
  import { turnersOf } from '@shared/turners/turners'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Page from '../../ui/Page.svelte'
  import Select from '../../ui/Select.svelte'
  import { choiceAmong, looking } from './choice.svelte'
  import Study, { type Tab } from './Study.svelte'
  import AttemptOptions from '../../views/turning/AttemptOptions.svelte'
  import { asItStarts } from '@shared/campaign/as-it-starts'

  let chosenId = $state(workspace.place.encounterId)
  let tab: Tab = $state('odds')

  const campaign = $derived(workspace.campaign)
  const encounters = $derived(campaign?.encounters ?? [])
  const encounter = $derived(encounters.find(({ id }) => id === chosenId) ?? encounters[0])
  const turners = $derived(campaign && encounter ? turnersOf(campaign, encounter) : [])
  const choice = $derived(choiceAmong(turners))
  const ahead = $derived(campaign && encounter && asItStarts(campaign, encounter))
  const prepared = $derived(ahead && choice && prepareAttempt(ahead.campaign, ahead.encounter, choice))
</script>

<Page title="Odds" flush>
  {#if !campaign || !encounter}
    <Empty
      title="No encounter to weigh"
      text="Prepare an encounter, and see here exactly what one turning is likely to do to it."
    >
      <Button variant="primary" onclick={() => workspace.go({ screen: 'encounters', encounterId: null })}>
        Go to the encounters
      </Button>
    </Empty>
  {:else}
    <div class="screen">
      <div class="fields">
        <Select
          label="Encounter"
          width="15rem"
          value={encounter.id}
          options={encounters.map(({ id, name }) => ({ value: id, label: name }))}
          onchange={(id) => (chosenId = id)}
        />
        {#if prepared && choice}
          <AttemptOptions inline {turners} {prepared} {choice} onchange={(next) => (looking.choice = next)} />
        {/if}
      </div>
      {#if prepared && choice}
        {#key `${encounter.id} ${choice.turnerId}`}
          <Study {campaign} {encounter} {choice} before={prepared} bind:tab />
        {/key}
      {:else}
        <Empty title="Nobody here turns" text="Add a cleric, a paladin or a blackguard to {encounter.name}.">
          <Button
            variant="primary"
            onclick={() => workspace.go({ screen: 'encounters', encounterId: encounter.id })}
          >
            Open the encounter
          </Button>
        </Empty>
      {/if}
    </div>
  {/if}
</Page>

<style>
  .screen {
    display: grid;
    height: 100%;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .fields {
    padding: var(--space-2) var(--space-5) var(--space-3);
    border-bottom: 1px solid var(--rule);
  }
</style>
