<!-- @component Offers a prepared encounter the stat blocks that the DM has edited since it copied them. -->
<script lang="ts">
  import { newerMonsters } from '@shared/roster/newer-monsters'
  import type { Encounter } from '@shared/model/encounter'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'

  let { encounter }: { encounter: Encounter } = $props()

  const couldChange = $derived(
    encounter.status === 'prepared' && encounter.monsters.some(({ source }) => source === 'own'),
  )
  const newer = $derived(newerMonsters(encounter, workspace.library?.monsters ?? []))

  $effect(() => void (couldChange && workspace.loadLibrary()))
</script>

{#each newer as monster (monster.id)}
  <div class="row offer">
    <span class="grow">{monster.name} has changed in the bestiary.</span>
    <Button
      compact
      onclick={() => workspace.dispatch({ type: 'updateMonster', encounterId: encounter.id, monster })}
    >
      Take the newer version
    </Button>
  </div>
{/each}

<style>
  .offer {
    padding: var(--space-1) var(--space-3);
    background: var(--selected);
  }
</style>
