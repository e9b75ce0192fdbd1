<!-- @component A small field in a result. Empty, it shows what was rolled or worked out; what is typed takes its place. -->
<script lang="ts">
  import NumberField from '../../ui/NumberField.svelte'
  import type { TypedThrows } from './typed-throws.svelte'

  interface Props {
    /** Without it the figure is only shown. */
    throws: TypedThrows | undefined
    kind: 'faces' | 'totals'
    key: string
    /** Its accessible name. */
    label: string
    caption?: string
    shown: number | string
    min: number
    max: number
    /** Puts it on the path of the arrow keys. */
    die?: 'rolled' | 'asked'
  }

  let { throws, kind, key, label, caption, shown, min, max, die }: Props = $props()
</script>

<span class={['figure', die]}>
  {#if caption}<span class="caption muted" aria-hidden="true">{caption}</span>{/if}
  {#if throws}
    <NumberField
      {label}
      title={label}
      hideLabel
      optional
      {min}
      {max}
      width="2.6rem"
      placeholder={String(shown)}
      data-die={die}
      bind:value={() => throws.typed(kind, key), (value) => throws.type(kind, key, value)}
    />
  {:else}
    <b class="fixed">{shown}</b>
  {/if}
</span>

<style>
  .figure {
    display: inline-flex;
    align-items: baseline;
    justify-content: end;
    gap: var(--space-1);
  }

  .caption {
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .figure :global(input) {
    min-height: 24px;
    padding: 0 2px;
    font-weight: 600;
    text-align: center;
  }

  .figure :global(input:placeholder-shown:not(:focus, :hover)) {
    border-color: var(--rule);
    background: none;
  }

  .asked :global(input:placeholder-shown:not(:focus, :hover)) {
    border-color: var(--accent-ink);
  }

  .figure :global(::placeholder) {
    font-weight: 400;
  }

  /* A message lies over the line below, and pushes nothing aside. */
  .figure :global(.field p.error) {
    position: absolute;
    z-index: 1;
    top: 100%;
    width: max-content;
    padding: 0 var(--space-1);
    background: var(--page);
  }

  .figure:not(.rolled, .asked) :global(.field p.error) {
    right: 0;
  }

  .fixed {
    width: 2.6rem;
    line-height: 24px;
    text-align: center;
  }
</style>
