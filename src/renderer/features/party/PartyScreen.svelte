<script lang="ts">
  import HeartPulse from '@lucide/svelte/icons/heart-pulse'
  import Plus from '@lucide/svelte/icons/plus'
  import { workspace } from '../../state/workspace.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Page from '../../ui/Page.svelte'
  import ActionButton from '../common/ActionButton.svelte'
  import CharacterCard from './CharacterCard.svelte'

  const campaign = $derived(workspace.campaign)
</script>

<Page title="Party">
  {#snippet actions()}
    {#if campaign?.party.length}
      <ActionButton action="heal-party" icon={HeartPulse} />
      <ActionButton action="add-character" variant="primary" icon={Plus} />
    {/if}
  {/snippet}
  {#if campaign}
    {#each campaign.party as character (character.id)}
      <CharacterCard {campaign} {character} />
    {:else}
      <Empty
        title="Nobody in the party yet"
        text="Add the players’ characters. A name is enough for one who does not turn; a cleric needs a level and a Charisma score too."
      >
        <ActionButton action="add-character" variant="primary" icon={Plus} />
      </Empty>
    {/each}
  {/if}
</Page>
