<script lang="ts">
  import type { Cover } from '@shared/sheet/cover'
  import DemandTable from '../../../views/DemandTable.svelte'
  import Heading from './Heading.svelte'

  let { cover }: { cover: Cover } = $props()
</script>

<Heading title={cover.title} summary={cover.summary} />
<table class="ruled">
  <tbody>
    {#each cover.contents as { id, name, foes, level }, place (id)}
      <tr><td><b class="serif">{place + 1}. {name}</b></td><td>{foes}</td><td class="level">{level}</td></tr>
    {/each}
  </tbody>
</table>
{#each cover.demands as demand (demand.turnerId)}<div><DemandTable {demand} /></div>{/each}
<p>{cover.notes}</p>

<style>
  .level {
    white-space: nowrap;
  }

  div,
  p {
    padding-top: 12pt;
  }

  p {
    font: 10.5pt / 1.35 var(--serif);
    white-space: pre-line;
  }
</style>
