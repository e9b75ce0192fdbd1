<script lang="ts">
  import icon from '@resources/icon.svg'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import ActionButton from '../common/ActionButton.svelte'
</script>

<main class="stack">
  <img src={icon} alt="" width="88" height="88" />
  <h1>Lychgate</h1>
  <p class="serif muted">
    Run 3.5e fights, and settle a turning in ten seconds with the dice on the table. Everything stays on this
    computer, and saves itself.
  </p>
  <div class="row wrap">
    <ActionButton action="open-sample" variant="primary" />
    <ActionButton action="new-campaign" />
    <ActionButton action="import-campaign" />
  </div>
  {#if workspace.campaigns.length}
    <h2 class="eyebrow">Your campaigns</h2>
    <ul class="plain">
      {#each workspace.campaigns as { id, name } (id)}
        <li>
          <Button variant="quiet" title={name} onclick={() => workspace.openCampaign(id)}>
            <span class="serif truncate">{name}</span>
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
  <ActionButton action="backups" variant="quiet" compact />
</main>

<style>
  main {
    max-width: 34rem;
    align-items: center;
    gap: var(--space-4);
    margin: 0 auto;
    padding: 17vh var(--space-4) var(--space-6);
    text-align: center;
  }

  h1 {
    font-size: var(--text-2xl);
  }

  p {
    margin-bottom: var(--space-2);
    font-size: var(--text-lg);
  }

  h2 {
    margin-top: var(--space-5);
  }

  span {
    max-width: 28rem;
  }
</style>
