<script lang="ts">
  import EncountersScreen from '../features/encounter/EncountersScreen.svelte'
  import type { ScreenId } from '../state/feature'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import { screenLoaders } from './features'

  let { screen }: { screen: ScreenId } = $props()
</script>

<svelte:boundary onerror={(error) => console.error(error)}>
  <!-- The fight is what the app opens on, so it alone is not loaded on demand. -->
  {#if screen === 'encounters'}
    <EncountersScreen />
  {:else}
    {#await screenLoaders[screen]?.() then loaded}
      {#if loaded}<loaded.default />{/if}
    {/await}
  {/if}
  {#snippet failed(error, reset)}
    <Empty title="This screen could not be shown" text="Nothing that was saved is lost. The cause: {error}">
      <Button onclick={reset}>Try again</Button>
    </Empty>
  {/snippet}
</svelte:boundary>
