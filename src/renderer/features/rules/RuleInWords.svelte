<script lang="ts">
  import { PRESETS, type RuleSet } from '@shared/turning'
  import type { RuleTable, Section } from '@shared/turning/text'

  let { ruleSet, text }: { ruleSet: RuleSet; text: Section[] } = $props()
  const modifiers = {
    caption: 'Modifiers that come ready to tick',
    header: ['Source', 'Effect'],
    rows: PRESETS.map(({ label, help, undeadOnly }) => [label, undeadOnly ? `${help} †` : help]),
  }
</script>

{#snippet figures({ caption, header, rows }: RuleTable)}
  <table class="figures small">
    <caption class="eyebrow">{caption}</caption>
    <thead>
      <tr>
        {#each header as heading (heading)}<th scope="col">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [heading, ...cells] (heading)}
        <tr>
          <th scope="row">{heading}</th>
          {#each cells as cell, column (column)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<article class="stack" aria-label="The rule in plain words">
  <div>
    <h2>{ruleSet.name}</h2>
    <p class="muted small">
      Origin: {ruleSet.origin}. “Charisma” is the modifier; “ours” marks what the origin leaves open and
      Lychgate decided.
    </p>
  </div>
  {#each text as { title, points, table } (title)}
    <section class="stack tight">
      <h3>{title}</h3>
      <ul class="serif">
        {#each points as point (point.text)}
          <li>
            {point.text}
            {#if point.ours}<span class="muted small">(ours)</span>{/if}
          </li>
        {/each}
      </ul>
      {#if table}{@render figures(table)}{/if}
    </section>
  {/each}
  {@render figures(modifiers)}
  <p class="muted small">† Not for a domain’s own turning.</p>
</article>

<style>
  article {
    padding-left: var(--space-5);
    border-left: 1px solid var(--rule);
  }

  ul {
    margin: 0;
    padding-left: var(--space-4);
    line-height: 1.45;
  }

  li span {
    font-family: var(--sans);
  }

  caption {
    padding: var(--space-2) var(--space-2) 0;
    text-align: left;
  }
</style>
