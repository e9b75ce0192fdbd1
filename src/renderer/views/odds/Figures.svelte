<!-- @component A chart's figures as a table, which is built only once it is opened. -->
<script lang="ts">
  interface Props {
    label: string
    header: readonly string[]
    /** The first cell of each row is its heading. */
    rows: () => string[][]
  }

  let { label, header, rows }: Props = $props()
  let open = $state(false)
</script>

<details bind:open>
  <summary class="muted small">Figures as a table</summary>
  {#if open}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div tabindex="0" role="group" aria-label={label}>
      <table class="figures small" aria-label={label}>
        <thead>
          <tr>
            {#each header as heading, index (index)}<th scope="col">{heading}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows() as [heading, ...cells] (heading)}
            <tr>
              <th scope="row">{heading}</th>
              {#each cells as cell, column (column)}<td>{cell}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</details>

<style>
  div {
    overflow-x: auto;
  }
</style>
