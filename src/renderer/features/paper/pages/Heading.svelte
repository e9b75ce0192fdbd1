<script lang="ts">
  let { title, summary }: { title: string; summary: string[] } = $props()
</script>

<div>
  <h3>{title}</h3>
  <p>{summary.join(' · ')}</p>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 3pt;
    border-bottom: 1.5pt solid black;
    column-gap: var(--gutter);
  }

  h3 {
    font-size: 16pt;
  }
</style>
