<script lang="ts">
  import { workspace } from '../../state/workspace.svelte'
  import Page from '../../ui/Page.svelte'
  import RuleChoices from './RuleChoices.svelte'
  import RuleInWords from './RuleInWords.svelte'
</script>

<Page title="Rules">
  {#if workspace.campaign}
    {const { rules, rulings } = $derived(workspace.campaign)}
    <div class="rules">
      <RuleChoices {rules} {rulings} />
      <RuleInWords {rules} {rulings} notes />
    </div>
  {/if}
</Page>

<style>
  .rules {
    display: grid;
    align-items: start;
    gap: var(--space-5);
    grid-template-columns: 18.5rem minmax(0, 46rem);
  }
</style>
