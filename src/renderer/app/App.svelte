<script lang="ts">
  import { onMount } from 'svelte'
  import Welcome from '../features/campaigns/Welcome.svelte'
  import { forgetOrphans, openDialogs } from '../state/dialogs.svelte'
  import { workspace } from '../state/workspace.svelte'
  import { overlays } from './features'
  import { keepNativeMenu } from './native-menu.svelte'
  import Notices from './Notices.svelte'
  import Screen from './Screen.svelte'
  import { currentScreen } from './screens'
  import { listenForShortcuts } from './shortcuts'
  import Sidebar from './Sidebar.svelte'

  const started = workspace.start()
  const screen = $derived(currentScreen())

  onMount(listenForShortcuts)
  keepNativeMenu()
  $effect(forgetOrphans)
</script>

{#await started then}
  {#if workspace.campaign}
    <div class="app">
      <Sidebar campaign={workspace.campaign} />
      <main>
        {#key `${workspace.campaign.id} ${screen}`}<Screen {screen} />{/key}
      </main>
    </div>
  {:else}
    <Welcome />
  {/if}
  {#each overlays as Overlay (Overlay)}<Overlay />{/each}
{/await}
{#each openDialogs() as dialog (dialog)}<dialog.component {...dialog.props} />{/each}
<Notices />

<style>
  .app {
    display: grid;
    height: 100vh;
    overflow: hidden;
    grid-template: minmax(0, 1fr) / clamp(156px, 14vw, 200px) minmax(0, 1fr);
  }
</style>
