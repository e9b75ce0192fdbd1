<!-- @component Everything that is printed, as one flow. Black on white, whatever the theme. -->
<script lang="ts">
  import { PIXELS_PER_INCH, printableOf, type PaperSize } from '@shared/sheet/page'
  import type { Printout } from '@shared/sheet/printout'
  import Handout from './Handout.svelte'
  import PlayerCard from './PlayerCard.svelte'
  import Report from './Report.svelte'
  import Sheet from './Sheet.svelte'
  import Cover from './Cover.svelte'

  let { printout, size }: { printout: Printout; size: PaperSize } = $props()

  const width = $derived(printableOf(size).width * PIXELS_PER_INCH)
</script>

<div class="pages light" style:--page-height="{printableOf(size).height}in">
  {#if printout.cover}<article><Cover cover={printout.cover} /></article>{/if}
  {#each printout.sheets as sheet, index (index)}<article><Sheet {sheet} /></article>{/each}
  {#if printout.playerCards.length > 0}
    <article>
      {#each printout.playerCards as card (card.id)}<PlayerCard {card} />{/each}
    </article>
  {/if}
  {#if printout.handout}<article><Handout handout={printout.handout} /></article>{/if}
  {#if printout.report}<article><Report report={printout.report} {width} /></article>{/if}
</div>

<style>
  .pages {
    --ink: black;
    --muted: black;
    --raised: white;
    --rule: #999;
    --hairline: 0.5pt solid var(--rule);
    --line: 0.75pt solid black;
    --gutter: 14pt;
    color: black;
    font: 9pt / 1.2 var(--sans);
    /* Plain glyphs, so that the PDF's text can be searched and copied. */
    font-variant: none;
    overflow-wrap: anywhere;
    print-color-adjust: exact;
  }

  article + article {
    break-before: var(--page-break, page);
  }

  .pages :global(table) {
    width: 100%;
    border-collapse: collapse;
  }

  .pages :global(tr) {
    break-inside: avoid;
  }

  .pages :global(thead th) {
    font-size: 8pt;
    font-weight: 600;
    white-space: nowrap;
  }

  .pages :global(thead th:not(.number)) {
    text-align: left;
  }
</style>
