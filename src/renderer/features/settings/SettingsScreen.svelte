<script lang="ts">
  import bookOpenIcon from 'lucide-static/icons/book-open.svg?raw'
  import folderOpenIcon from 'lucide-static/icons/folder-open.svg?raw'
  import type { Theme } from '@shared/model/settings'
  import { runAction } from '../../state/actions'
  import { call } from '../../state/bridge'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Page from '../../ui/Page.svelte'
  import { openDataFolder } from './backups'
  import Backups from './Backups.svelte'

  const THEMES: { value: Theme; label: string }[] = [
    { value: 'system', label: 'As the system' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ]
</script>

<Page title="Settings">
  {#snippet actions()}
    <Button icon={bookOpenIcon} onclick={() => runAction('guide')}>Guide</Button>
    <Button onclick={() => runAction('about')}>About Lychgate</Button>
  {/snippet}
  <section>
    <h2>Theme</h2>
    <Choice
      label="Theme"
      value={workspace.theme}
      options={THEMES}
      onchange={(theme) => workspace.ask('setTheme', theme)}
    />
  </section>
  <section>
    <h2>Data</h2>
    <div class="row">
      <p class="grow">
        Everything is kept on this computer, in
        {#await call('about') then about}
          <span class="path muted">{about.ok ? about.value.dataFolder : about.error}</span>
        {/await}
      </p>
      <Button icon={folderOpenIcon} onclick={openDataFolder}>Open the data folder</Button>
    </div>
  </section>
  <section>
    <h2>Backups</h2>
    <div class="stack"><Backups /></div>
  </section>
</Page>

<style>
  section {
    display: grid;
    max-width: 54rem;
    align-items: baseline;
    padding: var(--space-4) 0;
    grid-template-columns: 7rem minmax(0, 1fr);
  }

  section + section {
    border-top: 1px solid var(--rule);
  }

  .path {
    display: block;
    overflow-wrap: anywhere;
  }
</style>
