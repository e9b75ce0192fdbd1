<!-- @component A creature beside what is made of it, or beside the reason why nothing is. -->
<script lang="ts">
  import type { Made } from '@shared/bestiary/templates/made'
  import type { Monster } from '@shared/model/monster'
  import StatBlock from '../../../views/StatBlock.svelte'

  let { base, made }: { base: Monster; made: Made } = $props()
</script>

<div class="panes">
  <section aria-label="Before">
    <p class="eyebrow">Before</p>
    <StatBlock monster={base} />
  </section>
  <section aria-label="After">
    <p class="eyebrow">After</p>
    {#if 'monster' in made}
      <StatBlock monster={made.monster} />
    {:else}
      <p class="obstacle" role="alert"><b>{base.name} does not qualify.</b> {made.obstacle}</p>
    {/if}
  </section>
</div>

<style>
  .panes {
    display: grid;
    gap: var(--space-5);
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .obstacle {
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--danger);
    background: var(--panel);
  }
</style>
