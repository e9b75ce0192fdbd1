<script lang="ts">
  import { allActions, shownKeys, type Action } from '../state/actions'
  import Dialog from '../ui/Dialog.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const MENUS: Action['menu'][] = ['Fight', 'Creature', 'Map', 'Edit', 'File', 'View', 'Help']
  const groups = MENUS.map((menu) => ({
    menu,
    actions: allActions().filter((action) => action.menu === menu && action.keys),
  })).filter(({ actions }) => actions.length)
</script>

<Dialog title="Keys" width="56rem" {onclose}>
  <div class="groups">
    {#each groups as { menu, actions } (menu)}
      <section>
        <h3 class="eyebrow">{menu}</h3>
        <dl>
          {#each actions as { id, label, keys } (id)}
            <div class="row">
              <dt class="grow">{label}</dt>
              <dd><kbd>{shownKeys(keys!)}</kbd></dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="muted small">
    A letter typed into a field is never a shortcut. Esc closes a dialog or the attempt.
  </p>
</Dialog>

<style>
  .groups {
    columns: 3;
    column-gap: var(--space-6);
  }

  section {
    padding-bottom: var(--space-3);
    break-inside: avoid;
  }

  .row {
    padding: 1px 0;
  }
</style>
