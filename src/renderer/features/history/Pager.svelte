<script lang="ts">
  import Button from '../../ui/Button.svelte'

  interface Props {
    label: string
    page: number
    pages: number
    onpage: (page: number) => void
  }

  let { label, page, pages, onpage }: Props = $props()
</script>

{#if pages > 1}
  <nav class="row" aria-label={label}>
    <Button compact data-repeats disabled={page === 1} onclick={() => onpage(page - 1)}>Newer</Button>
    <span class="muted small">Page {page} of {pages}</span>
    <Button compact data-repeats disabled={page === pages} onclick={() => onpage(page + 1)}>Older</Button>
  </nav>
{/if}
