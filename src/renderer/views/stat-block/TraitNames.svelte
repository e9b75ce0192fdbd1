<!-- @component A run of traits. A click on a common one says what it means. -->
<script lang="ts">
  import { explainTrait } from '@shared/bestiary/quality-lines'
  import type { Trait } from '@shared/model/monster'

  let { label, traits }: { label: string; traits: Trait[] } = $props()

  let asked = $state('')
  const shown = $derived(traits.some(({ name }) => name === asked) ? explainTrait(asked) : '')
</script>

<!-- prettier-ignore -->
{#if traits.length > 0}
  <p class="names">
    <b>{label}</b>
    {#each traits as { name }, at (at)}{at > 0 ? ', ' : ''}{#if explainTrait(name)}<button type="button" class="bare" title={explainTrait(name)} aria-expanded={asked === name} onclick={() => (asked = asked === name ? '' : name)}>{name}</button>{:else}{name}{/if}{/each}
  </p>
  {#if shown}<p class="meaning small">{shown}</p>{/if}
{/if}

<style>
  .names {
    padding-left: 1em;
    text-indent: -1em;
  }

  button {
    cursor: help;
    text-decoration: underline dotted var(--edge);
    text-indent: 0;
    text-underline-offset: 3px;
  }

  .meaning {
    margin: 2px 0 var(--space-1) 1em;
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent);
    font-family: var(--sans);
  }
</style>
