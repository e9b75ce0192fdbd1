<!-- @component A Lucide icon. As plain markup it is drawn faster than as Lucide's own component. -->
<script lang="ts">
  interface Props {
    /** Imported as `lucide-static/icons/sun.svg?raw`. */
    svg: string
    size: number
  }

  let { svg, size }: Props = $props()
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- Icons are bundled at build time. -->
<span class="icon" style:width="{size}px" aria-hidden="true">{@html svg}</span>

<style>
  .icon {
    display: inline-block;
    flex: none;
  }

  .icon :global(svg) {
    display: block;
    width: 100%;
    height: auto;
  }
</style>
