<!-- @component The pages as a printer gets them. Mounted on the body: unseen on screen, and alone on paper. -->
<script lang="ts">
  import type { PaperSize } from '@shared/sheet/page'
  import type { Printout } from '@shared/sheet/printout'
  import Pages from './pages/Pages.svelte'

  let { printout, size }: { printout: Printout; size: PaperSize } = $props()
</script>

<div class="print-copy"><Pages {printout} {size} /></div>

<style>
  @media screen {
    .print-copy {
      position: fixed;
      top: 0;
      visibility: hidden;
    }
  }

  @media print {
    :global(:is(html, body):has(.print-copy)) {
      display: block;
      height: auto;
      overflow: visible;
      background: white;
    }

    :global(body:has(.print-copy) > :not(.print-copy)) {
      display: none !important;
    }
  }
</style>
