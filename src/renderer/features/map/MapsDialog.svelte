<!-- @component The campaign's maps, to put the open encounter on one. -->
<script lang="ts">
  import trashIcon from 'lucide-static/icons/trash-2.svg?raw'
  import { listed } from '@shared/text/format'
  import { runAction } from '../../state/actions'
  import { fight } from '../../state/fight.svelte'
  import { notify } from '../../state/notices.svelte'
  import { workspace } from '../../state/workspace.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import StillMap from '../../views/map/StillMap.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const maps = $derived(Object.entries(workspace.campaign?.maps ?? {}))

  function usersOf(mapId: string): string {
    const users = workspace.campaign!.encounters.filter(({ placement }) => placement?.mapId === mapId)
    return users.length ? `, in use by ${listed(users.map(({ name }) => name))}` : ''
  }

  async function choose(mapId: string): Promise<void> {
    if (await fight.send({ type: 'putOnMap', mapId })) onclose()
  }

  async function remove(mapId: string, name: string): Promise<void> {
    if (await workspace.dispatch({ type: 'deleteMap', mapId }))
      notify(`Deleted the map ${name}. Undo brings it back.`)
  }

  function instead(action: string): void {
    onclose()
    runAction(action)
  }
</script>

<Dialog title="Use a map" width="34rem" {onclose}>
  <p class="muted">
    The creatures are laid out near their typed distances. From then on the map gives distances and cover.
  </p>
  <ul class="plain">
    {#each maps as [id, map] (id)}
      <li class="row">
        <button type="button" class="bare row grow" onclick={() => choose(id)}>
          <span class="small-map" aria-hidden="true"><StillMap label={map.name} {map} /></span>
          <span class="grow">
            <span class="name serif truncate">{map.name}</span>
            <span class="muted small">{map.width} × {map.height} squares{usersOf(id)}</span>
          </span>
        </button>
        <IconButton label="Delete the map {map.name}" icon={trashIcon} onclick={() => remove(id, map.name)} />
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <Button onclick={() => instead('new-map')}>Start from a blank grid</Button>
    <Button onclick={() => instead('import-map')}>Import a map</Button>
  {/snippet}
</Dialog>

<style>
  li {
    padding: var(--space-1) 0;
    border-top: 1px solid var(--rule);
  }

  .bare {
    padding: var(--space-1);
    border-radius: var(--radius);
    gap: var(--space-3);
  }

  .bare:hover {
    background: var(--hover);
  }

  .small-map {
    width: 104px;
    height: 64px;
    flex: none;
  }

  .name {
    display: block;
  }
</style>
