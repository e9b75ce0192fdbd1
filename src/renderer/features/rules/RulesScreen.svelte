<script lang="ts">
  import copyIcon from 'lucide-static/icons/copy.svg?raw'
  import pencilIcon from 'lucide-static/icons/pencil.svg?raw'
  import printerIcon from 'lucide-static/icons/printer.svg?raw'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Page from '../../ui/Page.svelte'
  import ActionButton from '../common/ActionButton.svelte'
  import { latestOf, workshop } from './own-rules.svelte'
  import RuleChoices from './RuleChoices.svelte'
  import RuleInWords from './RuleInWords.svelte'
  import RulingChoices from './RulingChoices.svelte'
  import Workshop from './workshop/Workshop.svelte'

  void workspace.loadLibrary()
  const open = $derived(latestOf(workshop.id))
</script>

{#if workspace.campaign && open}
  {#key `${workspace.campaign.id} ${open.id}`}<Workshop id={open.id} />{/key}
{:else if workspace.campaign}
  {const { rules, rulings } = $derived(workspace.campaign)}
  <Page title="Rules">
    {#snippet actions()}
      <ActionButton action="import-rules" variant="quiet" />
      <ActionButton action="print-handout" variant="quiet" icon={printerIcon}>Handout…</ActionButton>
      {#if typeof rules === 'object'}
        <Button icon={pencilIcon} onclick={() => (workshop.id = rules.id)}>Change it</Button>
      {/if}
      <ActionButton action="copy-rules" icon={copyIcon}>Copy and change</ActionButton>
    {/snippet}
    <div class="rules">
      <div class="stack">
        <RuleChoices />
        <RulingChoices campaign={workspace.campaign} />
      </div>
      <div class="words"><RuleInWords {rules} {rulings} notes /></div>
    </div>
  </Page>
{/if}

<style>
  .rules {
    display: grid;
    align-items: start;
    gap: var(--space-5);
    grid-template-columns: 18.5rem minmax(0, 46rem);
  }

  .words {
    padding-left: var(--space-5);
    border-left: 1px solid var(--rule);
  }
</style>
