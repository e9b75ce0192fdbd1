<script lang="ts">
  import plusIcon from 'lucide-static/icons/plus.svg?raw'
  import printerIcon from 'lucide-static/icons/printer.svg?raw'
  import { encounterLevelOf } from '@shared/combat/encounter-level'
  import { roundLabel } from '@shared/roster/rows'
  import type { Campaign } from '@shared/model/campaign'
  import type { Encounter } from '@shared/model/encounter'
  import { workspace } from '../../state/workspace.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Menu from '../../ui/Menu.svelte'
  import Page from '../../ui/Page.svelte'
  import ActionButton from '../common/ActionButton.svelte'
  import Slot from '../common/Slot.svelte'
  import { deleteEncounter, duplicateEncounter, renameEncounter } from './encounter-actions'

  let { campaign }: { campaign: Campaign } = $props()

  const groups = $derived(
    [
      { title: 'Under way', encounters: campaign.encounters.filter(({ status }) => status === 'running') },
      { title: 'Prepared', encounters: campaign.encounters.filter(({ status }) => status === 'prepared') },
    ].filter(({ encounters }) => encounters.length),
  )

  function foesOf({ monsters, combatants }: Encounter): string {
    const foes = monsters.flatMap(({ id, name }) => {
      const count = Object.values(combatants).filter(
        (each) => each.kind === 'monster' && each.monsterId === id,
      ).length
      return count ? [count > 1 ? `${name} ×${count}` : name] : []
    })
    return foes.join(' · ') || 'No monsters yet'
  }
</script>

<Page title="Encounters">
  {#snippet actions()}
    {#if groups.length}
      <ActionButton action="print" icon={printerIcon} />
      <ActionButton action="new-encounter" icon={plusIcon} variant="primary" />
    {/if}
  {/snippet}
  <div class="groups stack">
    {#each groups as { title, encounters } (title)}
      <section>
        <h2 class="eyebrow">{title}</h2>
        <ul class="plain">
          {#each encounters as encounter (encounter.id)}
            {const { level, text, difficulty } = $derived(encounterLevelOf(campaign, encounter))}
            <li class="row">
              <button class="bare grow row" onclick={() => workspace.go({ encounterId: encounter.id })}>
                <span class="grow">
                  <b class="name serif truncate" title={encounter.name}>{encounter.name}</b>
                  <span class="foes muted small truncate">{foesOf(encounter)}</span>
                </span>
                {#if encounter.status === 'running'}<span class="round">
                    {roundLabel(encounter.round)}
                  </span>{/if}
                <span class="level muted small">
                  {#if level !== null}EL about {text}{difficulty ? `, ${difficulty}` : ''}{/if}
                </span>
              </button>
              <Menu
                label="More for {encounter.name}"
                items={[
                  { label: 'Rename', run: () => renameEncounter(encounter) },
                  { label: 'Duplicate', run: () => duplicateEncounter(encounter) },
                  { label: 'Delete', run: () => deleteEncounter(encounter), apart: true },
                ]}
              />
            </li>
          {/each}
        </ul>
      </section>
    {:else}
      <Empty
        title="Nothing is prepared"
        text="An encounter holds the monsters of one fight. The party joins it by itself."
      >
        <ActionButton action="new-encounter" icon={plusIcon} variant="primary" />
      </Empty>
    {/each}
    <Slot name="encounter-list" props={{ campaign }} />
  </div>
</Page>

<style>
  .groups {
    max-width: 60rem;
    gap: var(--space-5);
    margin: 0 auto;
  }

  h2,
  li {
    border-bottom: 1px solid var(--rule);
  }

  li:hover {
    background: var(--hover);
  }

  li > button {
    gap: var(--space-4);
    padding: var(--space-2);
  }

  .name,
  .foes {
    display: block;
  }

  .name {
    font-size: var(--text-lg);
  }

  .round {
    color: var(--accent-ink);
    font-weight: 600;
  }

  .level {
    width: 10.5rem;
    text-align: right;
  }
</style>
