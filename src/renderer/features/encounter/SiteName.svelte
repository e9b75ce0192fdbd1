<!-- @component Names the ground that a fight is on, since it changes every undead's figures. -->
<script lang="ts">
  import type { Encounter } from '@shared/model/encounter'
  import { PRESETS } from '@shared/turning'
  import { runAction } from '../../state/actions'

  let { site }: { site: Encounter['site'] } = $props()

  const presets = $derived(PRESETS.filter(({ id }) => site.presets.includes(id)))
  const names = $derived([...presets.map(({ label }) => label), ...site.custom.map(({ name }) => name)])
</script>

{#if names.length > 0}
  <button
    class="bare muted small truncate"
    title={['The site', ...presets.map(({ label, help }) => `${label}: ${help}`)].join('\n')}
    onclick={() => runAction('show-encounter')}
  >
    {[...new Set(names)].join(' · ')}
  </button>
{/if}

<style>
  button {
    min-width: 3rem;
    max-width: 12rem;
    min-height: 24px;
    flex: 0 100 auto;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
